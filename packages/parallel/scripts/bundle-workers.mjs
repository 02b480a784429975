// Bundles the worker beside each platform's module. In Node one file starts three times as fast as
// the hundred that it is made of, and in a browser it needs nothing of the user's bundler.
import { build } from "esbuild";
import { writeNotices } from "../../tooling/scripts/write-notices.mjs";

const bundles = await Promise.all(
  ["node", "browser"].map((platform) =>
    build({
      entryPoints: ["dist/worker.js"],
      outdir: `dist/${platform}`,
      platform,
      bundle: true,
      format: "esm",
      metafile: true,
      logLevel: "warning",
    }),
  ),
);
await writeNotices(bundles.map(({ metafile }) => metafile));
