// What a large model costs to save, load and export: `study model-size [ROWS]`. Every step runs in
// a process of its own, with a heap of 128 MB, so that its peak memory is its own.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { friedman1 } from "@bagwood/datasets";
import { load, randomForest, save } from "@bagwood/ensemble";
import { toOnnx } from "@bagwood/onnx";
import { inTemporaryFolder } from "../temporary-folder.ts";

const [rows = "100000", step, path = ""] = process.argv.slice(2);
const row = [Array<number>(10).fill(0.5)];

/** Each returns the bytes that it wrote or read. */
const steps: Record<string, () => Uint8Array | Promise<Uint8Array>> = {
  async "fit and save"() {
    const bytes = save(await randomForest().fit(friedman1().draw(Number(rows))));
    writeFileSync(path, bytes);
    return bytes;
  },
  "load and predict one row"() {
    const bytes = readFileSync(path);
    load(bytes).predict(row);
    return bytes;
  },
  "load and predict 10,000 rows"() {
    const bytes = readFileSync(path);
    load(bytes).predict(friedman1().draw(10_000, { seed: 1 }));
    return bytes;
  },
  "load and export": () => toOnnx(load(readFileSync(path))),
};

if (step) {
  const { length } = await steps[step]!();
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const measurement = {
    step,
    "file, MB": Math.round(length / 1e6),
    "CPU, s": Number(((userCPUTime + systemCPUTime) / 1e6).toFixed(1)),
    "peak memory, MB": Math.round((maxRSS * 1024) / 1e6),
  };
  console.log(JSON.stringify(measurement));
} else {
  await inTemporaryFolder(async (folder) => {
    const measure = (name: string): unknown => {
      const script = [fileURLToPath(import.meta.url), rows, name, join(folder, "model")];
      const output = execFileSync(process.execPath, ["--max-old-space-size=128", ...script]);
      return JSON.parse(String(output));
    };
    console.table(Object.keys(steps).map(measure));
  });
}
