import { fromRows } from "@bagwood/core";
import { randomIndex, randomNormal, randomStream } from "@bagwood/core/internal/math";
import { describe, expect, test } from "vitest";
import { randomCounts, randomData } from "../test/random-data.ts";
import { decisionTree } from "./decision-tree.ts";
import { unpackTree } from "./plain.ts";

const seeds = [...new Array(20).keys()];

/** The target is `slope · x + spread · (the shop's effect) + noise`, cut into classes if asked. */
function shops({ seed, levels, slope, spread, classCount }) {
  const random = randomStream(`shops/${seed}`);
  const effects = Array.from({ length: levels }, () => spread * randomNormal(random));
  const rows = Array.from({ length: 1500 }, () => {
    const [x, shop] = [randomNormal(random), randomIndex(random, levels)];
    const y = slope * x + effects[shop] + randomNormal(random);
    const code = Math.max(0, Math.min(classCount - 1, Math.floor(y + classCount / 2)));
    return { x, shop: `shop ${shop}`, y: classCount ? `class ${code}` : y };
  });
  return fromRows(rows, { target: "y" });
}

/** In how many of the tables a stump on a bootstrap sample splits on the shop. */
function timesChosen(shape, options) {
  return seeds.filter((seed) => {
    const data = shops({ ...shape, seed });
    const train = decisionTree({ maxDepth: 1, ...options }).prepare(data);
    const { tree } = train(randomCounts(seed, data.rowCount), { path: String(seed) });
    return unpackTree(tree)[0].type === "categorical";
  }).length;
}

describe.each([0, 2, 4])("with %i classes", (classCount) => {
  const meaningless = { levels: 300, slope: 0.5, spread: 0, classCount };

  test("300 meaningless levels beat a real effect in CART, and not once luck is discounted", () => {
    expect(timesChosen(meaningless, { categorySplits: "exact" })).toBe(seeds.length);
    expect(timesChosen(meaningless, {})).toBe(0);
  });

  test("they do not use up a node's only feature", () => {
    // One column in six stands out from chance by a standard deviation, and half are drawn first.
    expect(timesChosen(meaningless, { maxFeatures: 1 })).toBeLessThanOrEqual(5);
  });

  test("levels with a stronger effect than the number's still win", () => {
    expect(timesChosen({ ...meaningless, spread: 1.2 }, {})).toBe(seeds.length);
  });
});

const grown = (data, options) => decisionTree(options).prepare(data)(null, { path: "1" });

test.each([0, 2, 5])(
  "a lone category is split as in CART, lucky or not (%i classes)",
  (classCount) => {
    const data = randomData({ seed: 1, rowCount: 300, kinds: ["many"], classCount });
    const exact = grown(data, { categorySplits: "exact" }).outputs(data);
    for (const [i, output] of grown(data, {}).outputs(data).entries()) {
      expect(output).toBeCloseTo(exact[i], 12);
    }
  },
);

test("categories of up to four levels are not discounted", () => {
  const data = randomData({ seed: 2, rowCount: 400, kinds: ["few", "continuous", "few"] });
  const options = { maxDepth: 4, minSamplesLeaf: 10 };
  expect(grown(data, options).tree).toEqual(
    grown(data, { ...options, categorySplits: "exact" }).tree,
  );
});

test("extra trees keep levels that are alike together", () => {
  const rows = seeds.flatMap((level) =>
    seeds.map(() => ({ c: `c${level}`, y: (level % 2) + 0.5 })),
  );
  const { tree } = grown(fromRows(rows, { target: "y" }), { splitter: "random" });
  expect(unpackTree(tree)).toHaveLength(3);
});
