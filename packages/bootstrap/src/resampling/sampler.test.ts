import { randomStream, sum } from "@bagwood/core/internal/math";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createSampler } from "./sampler.ts";
import { leftOutRows } from "./units.ts";

const repeats = 4000;

function drawMany(rowCount, options) {
  const sampler = createSampler(rowCount, options);
  return Array.from({ length: repeats }, (_, i) => sampler(randomStream(`draw/${i}`)));
}

/** Each row's mean count is within 4.5 of its own standard errors of what is expected. */
function expectMeans(draws, expected) {
  for (const [row, mean] of expected.entries()) {
    const errors = draws.map((counts) => counts[row] - mean);
    const standardError = Math.hypot(...errors) / repeats;
    expect(Math.abs(sum(errors) / repeats), `row ${row}`).toBeLessThanOrEqual(4.5 * standardError);
  }
}

const distinct = (draws, summary) => new Set(draws.map((counts) => String(summary(counts))));

test("a plain resample has n draws and misses a row with chance (1 − 1/n)ⁿ", () => {
  const draws = drawMany(100);
  expect(distinct(draws, sum)).toEqual(new Set(["100"]));
  expectMeans(draws, Array(100).fill(1));
  expect(sum(draws.map((counts) => leftOutRows(counts, {}).length)) / repeats / 100).toBeCloseTo(
    0.99 ** 100,
    2,
  );
});

test.each([1, 1e-300, 2e307])("weights × %d: one draw per positive row, in proportion", (scale) => {
  const draws = drawMany(5, { weights: Float64Array.of(0, 1, 2, 5, 8).map((w) => w * scale) });
  expect(distinct(draws, sum)).toEqual(new Set(["4"]));
  expectMeans(draws, [0, 0.25, 0.5, 1.25, 2]);
});

test.each([true, false])(
  "rows of weight 0 are neither drawn nor left out (replace: %s)",
  (replace) => {
    const weights = Float64Array.of(0, 3, 0, 3, 0);
    const draws = drawMany(5, { weights, replace });
    expectMeans(draws, [0, 1, 0, 1, 0]);
    expect(
      draws.flatMap((counts) => [...leftOutRows(counts, { weights })]).every((row) => row % 2),
    ).toBe(true);
  },
);

test("every subsample is equally likely", () => {
  const subsets = drawMany(5, { size: 2, replace: false }).map(String);
  expect(new Set(subsets).size).toBe(10);
  for (const subset of new Set(subsets)) {
    const found = subsets.filter((other) => other === subset).length;
    expect(Math.abs(found - 400)).toBeLessThan(4.5 * Math.sqrt(360));
  }
});

const strata = [7, 2, 7, 7, 2, 7, 7, 7];
const perStratum = (counts) =>
  [7, 2].map((code) => sum(counts.filter((_, row) => strata[row] === code)));

test.each([
  [{}, ["6,2"]],
  [{ size: { fraction: 0.5 }, replace: false }, ["3,1"]],
  [{ size: 16 }, ["12,4"]],
  [{ size: 2 }, ["1,1", "2,0"]],
  [{ balanced: true }, ["2,2"]],
  [{ balanced: true, replace: false }, ["2,2"]],
  [{ balanced: true, size: 10 }, ["5,5"]],
  [{ balanced: true, size: { fraction: 0.5 } }, ["1,1"]],
  [{ weights: Float64Array.of(1, 4, 1, 1, 2, 1, 1, 1) }, ["4,4"]],
])("strata of 6 and 2 with %j get %j", (options, expected) => {
  expect(distinct(drawMany(8, { strata, ...options }), perStratum)).toEqual(new Set(expected));
});

test("a share that is not a whole number is right on average", () => {
  expectMeans(drawMany(8, { strata, size: 3 }), Array(8).fill(3 / 8));
});

const groups = Int32Array.of(4, 9, 4, 1, 9, 4);

test("groups are drawn as wholes, each equally often", () => {
  const draws = drawMany(6, { groups });
  expect(
    distinct(draws, (c) => [c[0] - c[2], c[0] - c[5], c[1] - c[4], c[0] + c[1] + c[3]]),
  ).toEqual(new Set(["0,0,0,3"]));
  expectMeans(draws, Array(6).fill(1));
});

test("groups stay whole under weights that differ only between groups", () => {
  const draws = drawMany(6, { groups, weights: Float64Array.of(0.1, 0.2, 0.1, 0.3, 0.2, 0.1) });
  expect(distinct(draws, (c) => [c[0] - c[2], c[0] - c[5], c[1] - c[4]])).toEqual(
    new Set(["0,0,0"]),
  );
  expectMeans(draws, [0.5, 1, 0.5, 1.5, 1, 0.5]);
});

test("weights that differ within a group still give counts in proportion", () => {
  const design = { groups, weights: Float64Array.of(1, 1, 2, 2, 3, 3) };
  const draws = drawMany(6, design);
  expectMeans(draws, [0.5, 0.5, 1, 1, 1.5, 1.5]);
  for (const counts of draws.slice(0, 200)) {
    const drawn = new Set(groups.filter((_, row) => counts[row] > 0));
    expect([...leftOutRows(counts, design)]).toEqual(
      [...groups.keys()].filter((row) => !drawn.has(groups[row])),
    );
  }
});

test("groups are drawn within their strata", () => {
  const draws = drawMany(6, { groups, strata: [0, 0, 0, 1, 0, 0] });
  expect(distinct(draws, (c) => [c[0] + c[1], c[3]])).toEqual(new Set(["2,1"]));
});

test("a subsample of any strata has the size asked for and no repeat", () => {
  const property = (strata, share, balanced, seed) => {
    const full = sum(createSampler(strata.length, { strata, balanced })(randomStream("full")));
    const size = Math.ceil((share * full) / 100);
    const counts = createSampler(strata.length, { strata, balanced, size, replace: false })(
      randomStream(seed),
    );
    expect([sum(counts), Math.max(...counts)]).toEqual([size, 1]);
  };
  const codes = fc.array(fc.nat(5), { minLength: 1, maxLength: 60 });
  fc.assert(
    fc.property(codes, fc.integer({ min: 1, max: 100 }), fc.boolean(), fc.string(), property),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  [{ weights: Float64Array.of(1, 2, 3), replace: false }, /unequal weights/],
  [{ weights: new Float64Array(3) }, /no row of positive weight/],
  [{ groups: [0, 0, 1], strata: [0, 1, 1] }, /row 1 .* and row 2 .* share a group/],
  [{ size: 4, replace: false }, /at most 3 rows can be drawn, not 4/],
  [{ size: 3, replace: false, groups: [0, 0, 1] }, /at most 2 groups/],
  [{ balanced: true }, /needs classes or strata/],
])("%j is refused", (options, message) => {
  expect(() => createSampler(3, options)).toThrow(message);
});
