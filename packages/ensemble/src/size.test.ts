import { spawnSync } from "node:child_process";
import { gzipSync } from "node:zlib";
import { createModel } from "@bagwood/core/internal/learners";
import { friedman1 } from "@bagwood/datasets";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { bundle } from "../test/bundle.ts";
import { range } from "../test/samples.ts";
import { checkSavable } from "./format/file-size.ts";
import { evaluate, partialDependence, randomForest } from "./index.ts";

/** Runs a module in a process of its own, and returns what it prints as JSON. */
function runApart(flags, source) {
  const { stdout, stderr } = spawnSync(
    process.execPath,
    [...flags, "--input-type=module", "-e", source],
    {
      cwd: import.meta.dirname,
      encoding: "utf8",
    },
  );
  expect(stdout, stderr.slice(0, 500)).not.toBe("");
  return JSON.parse(stdout);
}

test("a 12 MB forest saves, loads and predicts in 24 MB of heap, and is held at the size of its file", () => {
  const { size, held, same, trees } = runApart(
    ["--max-old-space-size=24", "--expose-gc"],
    `import { friedman1 } from "@bagwood/datasets";
    import { load, randomForest, save } from "@bagwood/ensemble";
    const data = friedman1().draw(10000);
    const model = await randomForest({ maxFeatures: 1, outOfBag: false }).fit(data);
    const bytes = save(model);
    const buffers = () => (gc(), gc(), process.memoryUsage().arrayBuffers);
    const before = buffers();
    const copy = load(bytes);
    const [a, b] = [copy, model].flatMap((one) => one.predict([Array(10).fill(0.3)]));
    console.log(JSON.stringify({ size: bytes.length, held: buffers() - before, same: a === b, trees: copy.nEstimators }));`,
  );
  expect([same, trees]).toEqual([true, 100]);
  expect(size).toBeGreaterThan(11e6);
  expect(held / size).toBeGreaterThan(0.9);
  expect(held / size).toBeLessThan(1.2);
});

test("the predict-only bundle is under 30 kB gzipped, and holds no Japanese and no kernel", async () => {
  const text = await bundle("predict");
  expect(gzipSync(text).length).toBeLessThan(30_000);
  expect(text.match(/\p{Script=Hiragana}+|WebAssembly/gu)).toBeNull();
});

test("where WebAssembly is forbidden, the main entry fails alike at every size", () => {
  const outcomes = runApart(
    [],
    `import { readFileSync } from "node:fs";
    WebAssembly.Module = function () { throw new WebAssembly.CompileError("disallowed by embedder"); };
    const bytes = readFileSync("../test/fixtures/format-1-marked.bagwood");
    const attempt = ({ load }, count) => {
      try { return load(bytes).predict(Array(count).fill([0, 3])).length; } catch (error) { return error.message; }
    };
    const entries = [await import("@bagwood/ensemble"), await import("@bagwood/ensemble/predict")];
    console.log(JSON.stringify(entries.flatMap((entry) => [1, 500].map((count) => attempt(entry, count)))));`,
  );
  const advice = expect.stringContaining("@bagwood/ensemble/predict");
  expect(outcomes).toEqual([advice, advice, 1, 500]);
});

/** A table of any size, whose columns share one array that is never written. */
function blank(rowCount, featureCount, classCount) {
  const zeros = new Float64Array(rowCount);
  return {
    task: classCount > 0 ? "classification" : "regression",
    target: "y",
    classes: range(classCount),
    features: range(featureCount).map((j) => ({ name: `x${j}`, type: "numeric" })),
    columns: range(featureCount).map(() => zeros),
    rowCount,
    targets: zeros,
    weights: null,
    groups: null,
  };
}

test("labels and partial dependence never hold a probability for every row and class", () => {
  const data = blank(10_000, 1, 1000);
  data.columns[0] = Float64Array.from(range(10_000), (row) => row % 997);
  let most = 0;
  const model = createModel(data, {
    outputs({ rowCount, columns }) {
      most = Math.max(most, rowCount);
      const outputs = new Float64Array(rowCount * 1000);
      for (const [row, code] of columns[0].entries()) outputs[row * 1000 + code] = 1;
      return outputs;
    },
  });
  expect(model.predict(data)).toEqual([...data.columns[0]]);
  const { values, predictions } = partialDependence(model, data, { feature: "x0", gridSize: 12 });
  expect(predictions.map((means) => means.indexOf(1))).toEqual(values);
  expect(most).toBeLessThanOrEqual(2500);
});

const tooLarge = (pattern) =>
  expect.objectContaining({ code: "too-large", message: expect.stringMatching(pattern) });

test("more probabilities than can be held are refused before any is computed", async () => {
  const data = blank(4_400_000, 1, 1000);
  await expect(randomForest().fit(data)).rejects.toEqual(
    tooLarge(/4,400,000,000.*outOfBag: false/),
  );
  const model = createModel(data, { outputs: () => expect.unreachable() });
  expect(() => evaluate(model, blank(600_000, 1, 1000))).toThrow(tooLarge(/merge rare classes/));
  expect(() => model.probabilities(data)).toThrow(tooLarge(/at most 200000 rows at a time/));
});

test("a table too large for the kernel is refused before it is read", () => {
  const data = blank(10_000_000, 25, 0);
  expect(() => decisionTree().prepare(data)).toThrow(tooLarge(/4 GiB/));
});

test("a forest too large to save is refused after one tree", async () => {
  // A sample holds 63.2% of the rows, and each takes 19 bytes.
  const data = friedman1().draw(20_000);
  await expect(checkSavable(randomForest({ nEstimators: 10_000 }), data)).rejects.toEqual(
    tooLarge(/2\.4 GB.*minSamplesLeaf/),
  );
  await checkSavable(randomForest({ nEstimators: 10_000, minSamplesLeaf: 5 }), data);
});
