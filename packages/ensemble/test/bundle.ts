import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** One of the package's entries, as a page would get it. */
export async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(`../dist/${entry}.js`, import.meta.url))],
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    write: false,
  });
  return outputFiles[0].text;
}
