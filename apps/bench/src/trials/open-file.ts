// Usage: open-file.js read|load FILE. Prints the milliseconds that it took.
import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { load } from "@bagwood/ensemble";
import { timed } from "../trial.ts";

const [step, path] = process.argv.slice(2);
const [, seconds] = await timed(() => (step === "load" ? load : crc32)(readFileSync(path!)));
console.log(1000 * seconds);
