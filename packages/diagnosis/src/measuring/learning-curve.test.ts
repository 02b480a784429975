import { expect, test } from "vitest";
import { nextFall } from "./learning-curve.ts";

const falls = (error: (size: number) => number) =>
  [1, 2, 4].map((size) => Math.log(error(size) / error(2 * size)));

test.each([
  ["a power law", (size) => size ** -0.4],
  ["a curve near its floor", (size) => 1 + 0.2 / size],
])("%s is continued to within 0.1%", (_, error) => {
  const [earlier, last, next] = falls(error);
  expect(Math.abs(nextFall(earlier!, last!) - next!)).toBeLessThan(0.001);
});

test("more rows are never forecast to do harm", () => {
  expect([nextFall(0.1, -0.1), nextFall(-0.3, 0.01), nextFall(0, 0)]).toEqual([0, 0, 0]);
});
