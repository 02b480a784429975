import { fromRows } from "@bagwood/core";
import { linear } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import { expect, test } from "vitest";
import { toOnnx } from "./index.ts";

env.wasm.numThreads = 1;

const records = Array.from({ length: 90 }, (_, row) => {
  const x = row % 4 === 0 ? null : row % 10;
  const end = row % 5 === 0 ? null : new Date(Date.UTC(2024, 0, 1 + (row % 30)));
  const y = (x ?? 50) + (end ? row % 30 : -40) + 10 * (row % 3);
  return { x, end, kind: ["a", "b", "c"][row % 3], y };
});
const dataset = fromRows(records, {
  target: "y",
  missing: [-999.9, 2, "9999-12-31"],
  calendar: ["end"],
});

test.each([
  ["a tree", decisionTree()],
  ["a linear model", linear()],
])("the ONNX graph of %s treats missing-value tokens as missing", async (_, learner) => {
  const model = await learner.fit(dataset);
  const end = Date.UTC(2024, 0, 9);
  // The code of "c" equals the token 2, which applies only to numbers.
  const inputs = [
    [-999.9, end, 0],
    [Math.fround(-999.9), end, 1],
    [2, end, 2],
    [3, Date.UTC(9999, 11, 31), 2],
  ];
  const expected = model.predict([
    { x: null, end, kind: "a" },
    { x: null, end, kind: "b" },
    { x: null, end, kind: "c" },
    { x: 3, end: null, kind: "c" },
  ]);
  const features = new Tensor("float64", Float64Array.from(inputs.flat()), [inputs.length, 3]);
  const { prediction } = await (await InferenceSession.create(toOnnx(model))).run({ features });
  expect([...prediction.data]).toEqual(expected.map((value) => expect.closeTo(value, 3)));
});
