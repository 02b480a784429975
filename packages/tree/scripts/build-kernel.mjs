// Compiles assembly/ to WebAssembly and inlines it, so that no bundler or host has a file to find.
import "./quick-start.mjs";
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import { inlineTagged } from "./inline-tagged.mjs";
import { invertLoops } from "./invert-loops.mjs";

// Warning 112 is about vectors passed to the host, and 201 about 64-bit addresses. The kernel has neither.
const flags =
  "-O3 --runtime stub --noAssert --enable simd --use abort= --disableWarning 112 --disableWarning 201 -o kernel.wasm";

const { error } = await asc.main(
  ["assembly/index.ts", ...flags.split(" "), ...process.argv.slice(2)],
  {
    stderr: process.stderr,
    transforms: [invertLoops, inlineTagged],
    writeFile(_name, bytes) {
      const base64 = Buffer.from(bytes).toString("base64");
      mkdirSync("src/generated", { recursive: true });
      writeFileSync(
        "src/generated/kernel.ts",
        `export const kernelBase64: string = "${base64}";\n`,
      );
    },
  },
);
if (error) throw error;
