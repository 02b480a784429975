import { fromRows, fromTable } from "@bagwood/core";
import { mean } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { catalogue, diabetes, findDataset, irisRows, penguins, penguinsRows } from "./index.ts";

test.each(catalogue)("$name loads as the catalog describes it", (entry) => {
  const loaded = findDataset(entry.name).load();
  expect(loaded.task).toBe(entry.task);
  if (entry.kind === "generator") expect(loaded.name).toBe(entry.name);
  else {
    const table = entry.table();
    expect(fromTable(table, { target: table.columns.at(-1).name })).toEqual(loaded);
  }
});

test.each([
  ["penguins", 7, { Adelie: 152, Chinstrap: 68, Gentoo: 124 }],
  ["iris", 4, { setosa: 50, versicolor: 50, virginica: 50 }],
  ["wine", 13, { A: 59, B: 71, C: 48 }],
  ["breast-cancer", 30, { benign: 357, malignant: 212 }],
])("%s has its published %d features and class counts", (name, featureCount, counts) => {
  const { features, classes, targets } = findDataset(name).load();
  expect(features).toHaveLength(featureCount);
  expect(
    Object.fromEntries(classes.map((label, k) => [label, targets.filter((y) => y === k).length])),
  ).toEqual(counts);
});

test("the tables have their published means", () => {
  expect(mean(irisRows().map((row) => row.sepal_length))).toBeCloseTo(5.8433, 4);
  expect(diabetes().rowCount).toBe(442);
  expect(mean(diabetes().targets)).toBeCloseTo(152.133, 3);
  expect(mean(diabetes().columns[0])).toBeCloseTo(48.518, 3);
});

test("penguins keep their missing values, and another column can be the target", () => {
  expect(penguins().columns.map((column) => column.filter(Number.isNaN).length)).toEqual([
    0, 2, 2, 2, 2, 11, 0,
  ]);
  const rowsWithMass = penguinsRows().filter((row) => row.body_mass_g !== null);
  expect(fromRows(rowsWithMass, { target: "body_mass_g" })).toMatchObject({
    task: "regression",
    rowCount: 342,
  });
});

test("an unknown name is rejected with a suggestion", () => {
  expect(() => findDataset("breast_cancer")).toThrow(/Did you mean "breast-cancer"/);
});
