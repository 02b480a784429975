// Writes the adaptors as strings in a module, so that they travel inside any bundle.
import { readFileSync, writeFileSync } from "node:fs";

const lines = Object.entries({ python: "serve.py", r: "serve.R" }).map(([name, file]) => {
  const source = readFileSync(`src/adaptors/${file}`, "utf8").replaceAll("\r\n", "\n");
  return `export const ${name} = ${JSON.stringify(source)};\n`;
});
writeFileSync("dist/adaptors.js", lines.join(""));
