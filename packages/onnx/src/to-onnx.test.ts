import { execFileSync } from "node:child_process";
import { defineLearner, fromRows } from "@bagwood/core";
import { encodeInputs, rowAt } from "@bagwood/core/internal/data";
import { randomStream } from "@bagwood/core/internal/math";
import {
  bagging,
  blend,
  boosting,
  extraTrees,
  iteratedBagging,
  linear,
  load,
  randomForest,
  save,
  withThreshold,
} from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import { expect, test } from "vitest";
import { toOnnx } from "./index.ts";

env.wasm.numThreads = 1;

async function runOnnx(model, records) {
  const inputs = encodeInputs(model.features, records);
  const values = Float64Array.from(records.flatMap((_, row) => rowAt(inputs, row)));
  const features = new Tensor("float64", values, [records.length, model.features.length]);
  const results = await (await InferenceSession.create(toOnnx(model))).run({ features });
  return {
    outputs: Array.from((results.prediction ?? results.probabilities).data),
    labels: Array.from(results.class?.data ?? [], (code) => model.classes[Number(code)]),
  };
}

function drawRecords(count, levelCount, toTarget) {
  const random = randomStream(`${count}`);
  const maskRandomly = (value) => (random() < 0.2 ? null : value);
  return Array.from({ length: count }, () => {
    const x = random();
    const few = Math.floor(random() * 4);
    const many = Math.floor(random() * levelCount);
    const y = toTarget(3 * x + (few % 2) + (many % 3) + random());
    return { x: maskRandomly(x), few: maskRandomly(`f${few}`), many: `m${many}`, y };
  });
}

const toThreeClasses = (y) => ["low", "middle", "high"][Number(y > 2.5) + Number(y > 4.5)];
const toTwoClasses = (y) => y > 5;

test.each([
  ["a regression forest", randomForest({ nEstimators: 21 }), (y) => y],
  ["extra trees", extraTrees({ nEstimators: 21 }), (y) => y],
  ["a single leaf", decisionTree({ maxDepth: 0 }), (y) => y],
  ["three classes", randomForest({ nEstimators: 21, minSamplesLeaf: 3 }), toThreeClasses],
  [
    "votes",
    bagging(decisionTree({ maxDepth: 3 }), { nEstimators: 8, voting: "majority" }),
    toThreeClasses,
  ],
  [
    "balanced classes",
    randomForest({ nEstimators: 21, sampling: "balanced", threshold: 0.2 }),
    toTwoClasses,
  ],
  ...[(y) => y, toTwoClasses, toThreeClasses].flatMap((toTarget) => [
    ["boosting", boosting({ nEstimators: 10 }), toTarget],
    ["linear", linear({ pieces: 3 }), toTarget],
    ["a blend", blend([randomForest({ nEstimators: 21 }), linear()]), toTarget],
  ]),
  ["stages", iteratedBagging(decisionTree({ maxDepth: 2 }), { nEstimators: 20 }), (y) => y],
  [
    "clipped stages",
    iteratedBagging(decisionTree({ maxDepth: 2 }), { nEstimators: 20 }),
    (y) => y > 3,
  ],
  [
    "bagged linear models",
    bagging(linear(), { nEstimators: 3, sampling: "balanced" }),
    toTwoClasses,
  ],
])(
  "onnxruntime matches the model, with missing values and unknown levels: %s",
  async (_, learner, toTarget) => {
    const model = load(
      save(await learner.fit(fromRows(drawRecords(400, 70, toTarget), { target: "y" }))),
    );
    const records = drawRecords(300, 75, toTarget);
    const { outputs, labels } = await runOnnx(model, records);
    const expected = model.outputs(encodeInputs(model.features, records));
    expect(outputs).toEqual(Array.from(expected, (value) => expect.closeTo(value, 5)));
    expect(labels).toEqual(model.task === "regression" ? [] : model.predict(records));
  },
);

test.each([
  ["timestamps a second apart", [1767225600, 1767225601, 1767225602, 1767225603], "aabb"],
  ["values 1e-9 apart", [1e-9, 2e-9, 3e-9, 4e-9], "aabb"],
  ["the default direction of missing values", [1, 7, 8, 9, null], "abbba"],
  ["a split on missingness alone", [1, 2, 1e30, null, null], "aaabb"],
])("the exported tree keeps %s", async (_, xs, classes) => {
  const records = xs.map((x, i) => ({ x, y: classes[i] }));
  const model = await decisionTree().fit(fromRows(records, { target: "y" }));
  expect((await runOnnx(model, records)).labels).toEqual([...classes]);
});

test("the code −1, which indexOf returns for an unknown level, is treated as missing", async () => {
  const records = [..."aaab"].map((c) => ({ c, y: c === "a" ? 10 : 20 }));
  const model = await decisionTree().fit(fromRows(records, { target: "y" }));
  const features = new Tensor("float64", Float64Array.of(-1, NaN, 1), [3, 1]);
  const { prediction } = await (await InferenceSession.create(toOnnx(model))).run({ features });
  expect([...prediction.data]).toEqual([10, 10, 20]);
});

test("a categorical split does not use BRANCH_EQ, which some runtimes are slow to load", async () => {
  const model = await decisionTree().fit(
    fromRows(drawRecords(100, 70, toTwoClasses), { target: "y" }),
  );
  expect(
    Buffer.from(toOnnx(model))
      .toString("latin1")
      .match(/BRANCH_[A-Z]{2}/g),
  ).not.toContain("BRANCH_EQ");
});

test("the graph derives a date's weekday, month and hour as Date does", async () => {
  const random = randomStream("dates");
  const edges = [
    "1600-02-29",
    "1900-03-01",
    "2000-02-29",
    "2000-03-01",
    "2024-12-31",
    "1970-01-01",
  ];
  const times = [
    ...edges.flatMap((day) => [Date.parse(day) - 1, Date.parse(day)]),
    ...Array.from({ length: 300 }, () => Math.round((random() - 0.5) * 3e13)),
  ];
  const rows = times.map((time) => ({ day: new Date(time), y: time % 2 }));
  const fitted = await linear().fit(
    fromRows(rows, { target: "y", task: "regression", calendar: ["day"] }),
  );
  const createCoefficients = (count, unit) =>
    Array.from({ length: count }, (_, code) => code * unit);
  const terms = [createCoefficients(7, 10_000), createCoefficients(12, 100), [1]].map(
    (coefficients, i) => ({
      feature: i + 1,
      coefficients,
      missing: [-1],
    }),
  );
  const session = await InferenceSession.create(
    toOnnx({ ...fitted, root: { kind: "linear", terms, intercept: [0] } }),
  );
  const features = new Tensor("float64", Float64Array.of(...times, NaN), [times.length + 1, 1]);
  expect([...(await session.run({ features })).prediction.data]).toEqual([
    ...rows.map(
      ({ day }) =>
        ((day.getUTCDay() + 6) % 7) * 10_000 + day.getUTCMonth() * 100 + day.getUTCHours(),
    ),
    -3,
  ]);
});

test("a linear node without terms returns its intercept for every row", async () => {
  const model = await linear().fit(
    fromRows(
      [
        { x: 1, y: 2 },
        { x: 1, y: 4 },
      ],
      { target: "y" },
    ),
  );
  const constant = { ...model, root: { kind: "linear", terms: [], intercept: [3] } };
  expect((await runOnnx(constant, [{ x: 0 }, { x: null }])).outputs).toEqual([3, 3]);
});

test("a model too large for ONNX is rejected after reading its first trees", async () => {
  const model = await decisionTree().fit(
    fromRows(
      drawRecords(400, 70, (y) => y),
      { target: "y" },
    ),
  );
  let readCount = 0;
  const counted = new Proxy(Array(200_000).fill(model.trees[0]), {
    get(trees, key) {
      if (/^\d/.test(String(key))) readCount++;
      return Reflect.get(trees, key);
    },
  });
  expect(() => toOnnx({ ...model, trees: counted })).toThrow(/at most 2 GB.*minSamplesLeaf/);
  expect(readCount).toBeLessThan(2000);
});

test("a 12 MB forest is exported in 24 MB of heap", () => {
  const source = `import { fromMatrix, randomForest } from "@bagwood/ensemble";
    import { toOnnx } from "@bagwood/onnx";
    const y = Array.from({ length: 10000 }, (_, i) => Math.sin(i));
    const model = await randomForest().fit(fromMatrix(y.map((value) => [value]), y));
    console.log(toOnnx(model).length);`;
  const flags = ["--max-old-space-size=24", "--input-type=module", "-e", source];
  const printed = execFileSync(process.execPath, flags, {
    cwd: import.meta.dirname,
    encoding: "utf8",
  });
  expect(Number(printed)).toBeGreaterThan(30e6);
});

test("a model that is not made of trees is rejected", async () => {
  const zero = defineLearner({ name: "zero", fit: () => () => 0 });
  const model = await zero.fit(fromRows([{ x: 1, y: 2 }], { target: "y" }));
  expect(() => toOnnx(model)).toThrow("a tree or an ensemble of trees");
});

test.each([0, 1])(
  "threshold %d predicts one class, even where its probability is 0",
  async (threshold) => {
    const records = drawRecords(100, 5, toTwoClasses);
    const tree = load(save(await decisionTree().fit(fromRows(records, { target: "y" }))));
    const { labels } = await runOnnx(withThreshold(tree, threshold), records);
    expect(labels).toEqual(records.map(() => threshold === 0));
  },
);
