import { defineConfig } from "vitepress";
import { english, japanese } from "./locales.ts";
import { labelReferenceCells, shareReference } from "./markdown-rules.ts";
import { search } from "./search.ts";

const base = `/${process.env.DOCS_BASE ?? ""}/`.replace(/\/+/g, "/");
const icon = { rel: "icon", type: "image/svg+xml", href: `${base}logo.svg` };

export default defineConfig({
  title: "Bagwood",
  base,
  cacheDir: ".cache/vite",
  srcExclude: ["README.md", "CHANGELOG.md", "test/**"],
  head: [["link", icon]],
  locales: { root: english, ja: japanese },
  markdown: {
    math: true,
    config: (markdown) => markdown.use(labelReferenceCells).use(shareReference),
    theme: { light: "github-light-high-contrast", dark: "github-dark-high-contrast" },
  },
  themeConfig: {
    logo: { src: "/logo.svg", alt: "" },
    search,
  },
  transformPageData({ relativePath, frontmatter }) {
    if (!relativePath.startsWith("reference/")) return;
    Object.assign(frontmatter, { pageClass: "reference", outline: [2, 3] });
  },
  vite: {
    // The dev server adds `head` by script, after the browser has asked for a missing favicon.ico.
    plugins: [
      { name: "icon", apply: "serve", transformIndexHtml: () => [{ tag: "link", attrs: icon }] },
    ],
    worker: { format: "es" },
    build: { target: "es2022" },
    // The dev server does not look inside workers, and reloads the page when it meets a new import.
    optimizeDeps: {
      entries: [".vitepress/theme/**/*.{ts,vue}"],
      include: ["@bagwood/baselines > ml-matrix"],
    },
  },
});
