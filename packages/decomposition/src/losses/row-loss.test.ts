import { fromMatrix } from "@bagwood/core";
import { score } from "@bagwood/core/internal/scores";
import { expect, test } from "vitest";
import { rowLosses } from "./row-loss.ts";

const data = fromMatrix([[0], [1]], ["a", "b"]);
const outputs = Float64Array.of(0, 1, 0.3, 0.7);

test.each([
  ["zero-one", [1, 0]],
  ["brier", [2, 0.18]],
  ["log", [-Math.log(1e-15), -Math.log(0.7)]],
] as const)("%s loss matches a manual calculation", (loss, expected) => {
  expect([...rowLosses(data, { outputs }, { loss })]).toEqual(
    expected.map((value) => expect.closeTo(value, 12)),
  );
});

test("a threshold decides the class that 0-1 loss scores", () => {
  expect([...rowLosses(data, { outputs, threshold: 0.8 })]).toEqual([1, 1]);
});

test("log loss equals the logLoss metric", () => {
  const [first, second] = rowLosses(data, { outputs }, { loss: "log" });
  expect((first + second) / 2).toBe(score(data, { ...data, outputs, chosen: [1, 1] }).logLoss);
});

test("smoothing mixes the probabilities with the uniform distribution", () => {
  expect([...rowLosses(data, { outputs }, { loss: "log", smoothing: 0.01 })]).toEqual(
    [0.005, 0.698].map((probability) => expect.closeTo(-Math.log(probability), 12)),
  );
});
