// Bundles the command with everything it imports, and writes its definitions as data.
import { rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import { writeNotices } from "../../../packages/tooling/scripts/write-notices.mjs";

const common = { bundle: true, platform: "node", format: "esm", target: "node20.19" };

await rm("dist", { recursive: true, force: true });
const { metafile } = await build({
  ...common,
  metafile: true,
  // Threads start from worker.js and import external-module.js, which must lie beside every chunk.
  entryPoints: {
    main: "src/main.ts",
    worker: "@bagwood/parallel/worker",
    "external-module": "@bagwood/external/external-module",
  },
  outdir: "dist",
  splitting: true,
  // Bundled CommonJS packages call require for Node's own modules.
  banner: {
    js: 'import { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);',
  },
  logLevel: "warning",
});
await writeNotices([metafile]);

const { outputFiles } = await build({
  ...common,
  entryPoints: ["src/definitions/reference.ts"],
  write: false,
});
const { reference } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);
await writeFile("dist/commands.json", `${JSON.stringify(reference)}\n`);
