// Copies into one built file the functions that it imports from stdlib. Each of them is otherwise a
// hundred small packages, which take longer to install and to load than the rest of a library.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { writeNotices } from "./write-notices.mjs";

// The package that is being built has esbuild, which this one may not have installed yet.
const { build } = createRequire(resolve("package.json"))("esbuild");
const [file] = process.argv.slice(2);

const keepOtherImports = {
  name: "keep-other-imports",
  setup: ({ onResolve }) =>
    onResolve({ filter: /./ }, ({ kind, path }) => ({
      external: kind === "import-statement" && !path.startsWith("@stdlib/"),
    })),
};

const { metafile } = await build({
  entryPoints: [file],
  outfile: file,
  allowOverwrite: true,
  bundle: true,
  format: "esm",
  legalComments: "none",
  metafile: true,
  plugins: [keepOtherImports],
  logLevel: "warning",
});
await writeNotices([metafile]);
