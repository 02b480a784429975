import { mean, randomNormal, randomStream } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { range } from "../../test/tables.ts";
import { pickBest } from "./pick-best.ts";

const inquiry = { data: { rowCount: 100, weights: null }, design: { gainClusters: null } } as never;

test("picking among equally good settings gains nothing, though the least error says it does", () => {
  const random = randomStream("settings");
  const runs = range(0, 200).map(() => {
    const settings = range(0, 6).map(() => new Float64Array(100).map(() => randomNormal(random)));
    const { index, losses } = pickBest(inquiry, settings);
    return { least: mean(settings[index]!), honest: mean(losses) };
  });
  // The least of six standard normals has mean −1.27, and a mean of 100 rows has sd 0.1.
  expect(mean(runs.map(({ least }) => least))).toBeCloseTo(-0.127, 1);
  expect(Math.abs(mean(runs.map(({ honest }) => honest)))).toBeLessThan(0.03);
});

test("a setting that is better everywhere keeps all of its gain", () => {
  const settings = [2, 1, 3].map((loss) => new Float64Array(100).fill(loss));
  expect(pickBest(inquiry, settings)).toEqual({ index: 1, losses: settings[1] });
});

test("going forward, no row is scored by a pick that later rows had a say in", () => {
  const gainClusters = Int32Array.from(range(0, 100), (row) => Math.floor(row / 10));
  const forward = { data: { rowCount: 100 }, design: { method: "forward", gainClusters } } as never;
  // The second is a little worse until row 50, and far better from there.
  const settings = [
    new Float64Array(100).fill(10),
    new Float64Array(100).map((_, row) => (row < 50 ? 11 : 0)),
  ];
  const { index, losses } = pickBest(forward, settings);
  expect(index).toBe(1);
  expect([...losses]).toEqual(range(0, 100).map((row) => (row < 60 ? 10 : 0)));
});
