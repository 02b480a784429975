import { expect, test } from "vitest";
import { decisionTree, fromMatrix, fromRows, treeRules, treeText } from "./index.ts";

const rows = [
  ...Array(4).fill({ wood: "ash", "age in years": 10, price: "low" }),
  ...Array(3).fill({ wood: "red oak", "age in years": 10, price: "high" }),
  { wood: "ash", "age in years": 20.1, price: "low" },
  { wood: "red oak", "age in years": null, price: "none" },
];
const model = await decisionTree().fit(fromRows(rows, { target: "price" }));

test("text names the columns, levels and classes, and the side for missing values", () => {
  expect(treeText(model).split("\n")).toEqual([
    "all rows (n = 9)",
    '├─ wood not in {"red oak"} or missing → low (100%, n = 5)',
    '└─ wood in {"red oak"} (n = 4)',
    '   ├─ "age in years" is present → high (100%, n = 3)',
    '   └─ "age in years" is missing → none (100%, n = 1)',
  ]);
});

test("rules give each leaf's whole path, and maxDepth merges what is below it", () => {
  expect(treeRules(model)).toEqual([
    'if (wood not in {"red oak"} or missing) then price = low (100%, n = 5)',
    'if wood in {"red oak"} and "age in years" is present then price = high (100%, n = 3)',
    'if wood in {"red oak"} and "age in years" is missing then price = none (100%, n = 1)',
  ]);
  expect(treeRules(model, { maxDepth: 1 })[1]).toBe(
    'if wood in {"red oak"} then price = high (75%, n = 4)',
  );
  expect(treeRules(model, { maxDepth: 0 })).toEqual(["always price = low (56%, n = 9)"]);
});

test("a date's threshold is a date", async () => {
  const days = [1, 3].map((day) => ({ day: new Date(Date.UTC(2024, 0, day)), y: day }));
  const dated = await decisionTree().fit(fromRows(days, { target: "y" }));
  expect(treeText(dated)).toContain("day > 2024-01-02T00:00:00.000Z → 3");
});

test("control characters in names are escaped", async () => {
  const data = fromMatrix([[1], [2]], ["a\u001b[2J", "b\u009b"], { featureNames: ["x\ny"] });
  const text = treeText(await decisionTree().fit(data));
  expect(text).toContain('"x\\ny" > 1.5 → "b\\u009b"');
  expect(text).toContain('"a\\u001b[2J"');
});

test("an index past the last tree is refused", () => {
  expect(() => treeText(model, { index: 1 })).toThrow("index must be a whole number from 0 to 0");
});
