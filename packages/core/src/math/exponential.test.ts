import fc from "fast-check";
import { expect, test } from "vitest";
import { exp, log, logistic, softmax } from "./exponential.ts";

const agree = (ours, theirs) =>
  Math.abs(ours - theirs) <= 2 * Math.max(Number.EPSILON * Math.abs(theirs), Number.MIN_VALUE);
const spread = (min, max) =>
  fc.integer({ min: 0, max: 1e9 }).map((i) => min + ((max - min) * i) / 1e9);
const run = { seed: 1, numRuns: 5000 };

test("exp is the engine's to the last two places", () => {
  const x = fc.oneof(spread(-750, 709.7), spread(-2, 2));
  fc.assert(
    fc.property(x, (x) => agree(exp(x), Math.exp(x))),
    run,
  );
  expect([0, -Infinity, 709.9, Infinity, NaN].map(exp)).toEqual([1, 0, Infinity, Infinity, NaN]);
});

test("log is the engine's to the last two places", () => {
  const any = fc.double({ min: Number.MIN_VALUE, max: Number.MAX_VALUE, noNaN: true });
  fc.assert(
    fc.property(fc.oneof(any, spread(0.4, 3)), (x) => agree(log(x), Math.log(x))),
    run,
  );
  expect([1, 0, -1, Infinity].map(log)).toEqual([0, -Infinity, NaN, Infinity]);
});

test("the links give probabilities, however large the scores", () => {
  expect([-1000, 0, 1000].map(logistic)).toEqual([0, 0.5, 1]);
  const scores = Float64Array.of(1000, 1000, -1000, 0, Math.log(3), Math.log(4));
  expect([...softmax(scores, 3)]).toEqual(
    [0.5, 0.5, 0, 1 / 8, 3 / 8, 4 / 8].map((p) => expect.closeTo(p, 14)),
  );
});
