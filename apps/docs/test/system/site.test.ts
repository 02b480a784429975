import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { expect, test } from "vitest";
import { figures } from "../../.vitepress/theme/figures/index.ts";
import { accessibilityFindings, base, folder, useSite } from "../site.ts";

const site = useSite();

const hiddenWidth = (box: Element) => box.scrollWidth - box.clientWidth;

const pageFiles = () =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".html"))
    .map((file) => file.replaceAll(sep, "/"));

test.each([
  ["getting-started.html", "dark"],
  ["ja/formulas.html", "light"],
  ["guide/train.html", "light"],
  ["ja/guide/train.html", "dark"],
  ["reference/bootstrap.html", "light"],
] as const)("%s is accessible in %s colours", async (path, colorScheme) => {
  expect(await accessibilityFindings(await site.open(path, { colorScheme }))).toEqual([]);
});

const phone = { viewport: { width: 390, height: 800 } };

test.each(["", "ja/"])(
  "on a phone, /%s shows its diagnosis in line and unscrolled",
  async (path) => {
    const page = await site.open(path, phone);
    const quoted = readFileSync(new URL(`../../${path}diagnosis.txt`, import.meta.url), "utf8");
    const numbers = page.locator(".excerpt td").filter({ hasText: "±" });
    expect(await numbers.allInnerTexts()).toEqual(quoted.match(/[\d.]+ ± [\d.]+/g));
    const lefts = await numbers.evaluateAll((cells) => cells.map((cell) => cell.offsetLeft));
    expect(new Set(lefts).size).toBe(2);
    expect(await page.locator(".excerpt table").evaluate(hiddenWidth)).toBe(0);
    expect(await accessibilityFindings(page)).toEqual([]);
  },
);

test("no page is wider than a phone", async () => {
  const page = await site.open("", phone);
  const tooWide: string[] = [];
  for (const file of pageFiles().filter((file) => !file.startsWith("ja/guide/"))) {
    await page.goto(site.url(file));
    await page.waitForFunction(() => "__vue_app__" in document.querySelector("#app")!);
    await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
    if ((await page.locator("html").evaluate(hiddenWidth)) > 0) tooWide.push(file);
  }
  expect(tooWide).toEqual([]);
});

test("on the not-found page, the language menu leads to the other home page", async () => {
  const page = await site.open("");
  await page.route("**/no/such-page.html", (route) =>
    route.fulfill({ path: `${folder}/404.html` }),
  );
  await page.goto(site.url("no/such-page.html"));
  await page.getByText("PAGE NOT FOUND").waitFor();
  expect(await page.locator(".VPNavBarTranslations a").getAttribute("href")).toBe(`${base}ja/`);
});

// VitePress checks only that a page which Markdown links to exists: not the sidebar, nor anchors.
test("every link leads to a page, an anchor and settings that exist", () => {
  const pages = new Map(
    pageFiles().map((file) => [base + file, readFileSync(`${folder}/${file}`, "utf8")]),
  );
  const dead = new Set<string>();
  let withSettings = 0;
  for (const [path, html] of pages) {
    for (const [, href] of html.matchAll(/<a [^>]*?href="([^"]+)"/g)) {
      const link = new URL(href.replaceAll("&amp;", "&"), site.url(path));
      if (link.origin !== new URL(site.url(path)).origin) continue;
      const target = pages.get(link.pathname.replace(/\/$/, "/index.html"));
      const anchor = decodeURIComponent(link.hash.slice(1));
      const controls = figures[anchor.replace("figure-", "")]?.controls;
      const offered = [...link.searchParams].every(([key, value]) =>
        controls?.[key]?.values.map(String).includes(value),
      );
      if (link.search) withSettings++;
      if (!target || (anchor && !target.includes(`id="${anchor}"`)) || !offered) {
        dead.add(target ? `${path} → ${href}` : link.pathname);
      }
    }
  }
  expect([...dead]).toEqual([]);
  expect(withSettings).toBeGreaterThan(0);
});
