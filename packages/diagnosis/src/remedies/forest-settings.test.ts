import { expect, test } from "vitest";
import { listCandidates } from "./forest-settings.ts";

function tried(action, options, rowCount = 1000) {
  const model = {
    learner: "forest",
    options: { nEstimators: 100, maxFeatures: 5, minSamplesLeaf: 1, ...options },
  } as const;
  return listCandidates(model, { rowCount, featureCount: 30 })
    .filter((candidate) => candidate.action === action)
    .map(({ options }) => options);
}

test("leaves are searched geometrically, to 20 even on a small table", () => {
  const sizes = (...given) =>
    tried("larger-leaves", ...given).map(({ minSamplesLeaf }) => minSamplesLeaf);
  expect(sizes({}, 50)).toEqual([2, 5, 10, 20]);
  expect(sizes({})).toEqual([2, 5, 10, 20, 50, 100]);
  expect(sizes({ minSamplesLeaf: 200 })).toEqual([400]);
});

test("deeper trees loosen whichever limits are set, down to none", () => {
  expect(tried("deeper-trees", {})).toEqual([]);
  expect(tried("deeper-trees", { minSamplesLeaf: 2 })).toEqual([{ minSamplesLeaf: 1 }]);
  expect(tried("deeper-trees", { maxDepth: 3, ccpAlpha: 1 })).toEqual([
    { maxDepth: 6, ccpAlpha: 0.25 },
    { maxDepth: 12, ccpAlpha: 0.0625 },
    { maxDepth: 100, ccpAlpha: 0 },
  ]);
});

test("features are searched only in a direction that has room", () => {
  expect(tried("more-features-per-split", { maxFeatures: 30 })).toEqual([]);
  expect(tried("fewer-features-per-split", { maxFeatures: 1 })).toEqual([]);
  expect(tried("more-features-per-split", {}).at(-1)).toEqual({ maxFeatures: 30 });
});
