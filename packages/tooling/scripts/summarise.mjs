// Ends `.ci/run`: prints each step's time, then counts the tests. Runs even if nothing installed.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const [folder] = process.argv.slice(2);
const read = (file) => readFileSync(join(folder, file), "utf8");

const steps = read("steps.tsv")
  .trim()
  .split("\n")
  .map((line) => line.split("\t"))
  .map(([name, status, seconds]) => ({ name, ok: status === "0", seconds }));
const reports = readdirSync(folder)
  .filter((file) => file.endsWith(".json"))
  .map((file) => JSON.parse(read(file)));
const count = (field) => reports.reduce((sum, report) => sum + report[field], 0);

console.log("\n== Summary");
for (const { name, ok, seconds } of steps) {
  console.log(`${ok ? "ok    " : "FAILED"} ${seconds.padStart(4)} s  ${name}`);
}

// A step can fail without a failing test, as when a file does not compile.
const failed = Math.max(count("numFailedTests"), steps.filter(({ ok }) => !ok).length);
const skipped = count("numPendingTests");
console.log(
  `\n${count("numPassedTests")} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`,
);
process.exitCode = failed > 0 ? 1 : 0;
