import { fromRows } from "@bagwood/core";
import { randomStream } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { splitFolds } from "./folds.ts";
import { leaveOutFolds } from "./leave-out.ts";

const rows = Array.from({ length: 100 }, (_, i) => ({
  x: i,
  y: i % 10 === 0 ? "rare" : "common",
  shop: i % 7,
  day: (i * 37) % 20,
  weight: i % 4,
}));
const ascending = (folds) => folds.flatMap(({ test }) => [...test]).sort((a, b) => a - b);

test.each([
  (data) => splitFolds(data, 3, randomStream("0")),
  (data) => leaveOutFolds(data, randomStream("0")),
])("folds keep groups whole, and test each row of positive weight once", (cut) => {
  const folds = cut(fromRows(rows, { target: "y", groups: "shop", weights: "weight" }));
  expect(ascending(folds)).toEqual([...rows.keys()].filter((i) => rows[i].weight > 0));
  for (const { train, test } of folds) {
    expect(new Set([...train, ...test]).size).toBe(75);
    expect(train.some((a) => test.some((b) => rows[a].shop === rows[b].shop))).toBe(false);
  }
});

test("a rare class is spread evenly over the folds", () => {
  const folds = leaveOutFolds(fromRows(rows, { target: "y" }), randomStream("0"));
  const rare = folds.map(({ test }) => test.filter((row) => rows[row].y === "rare").length);
  expect(rare).toEqual([2, 2, 2, 2, 2]);
});

test("with times, the later half is predicted, each row from all the periods before it", () => {
  const data = fromRows(rows, { target: "y", time: "day", ignore: ["day"] });
  const folds = leaveOutFolds(data, randomStream("0"));
  expect(ascending(folds)).toEqual([...rows.keys()].filter((i) => rows[i].day >= 10));
  for (const { train, test } of folds) {
    const start = Math.min(...test.map((row) => rows[row].day));
    expect([...train.toSorted()]).toEqual([...rows.keys()].filter((i) => rows[i].day < start));
  }
});

test("a small table gets fewer folds, and one row gets none", () => {
  const count = (n) =>
    leaveOutFolds(fromRows(rows.slice(0, n), { target: "y" }), randomStream("0")).length;
  expect([1, 2, 3, 9].map(count)).toEqual([0, 2, 3, 5]);
});
