import { fromMatrix } from "@bagwood/core";
import { decisionTree, treeText } from "@bagwood/tree";
import { expect, test } from "vitest";
import { load, save } from "../../src/index.ts";
import { column, range } from "../samples.ts";

test("a tree 15,000 levels deep fits, predicts, prunes, prints and is kept by a file", async () => {
  const x = column(range(15_000));
  const y = x.map(([i]) => i % 2 === 1);
  const model = await decisionTree({ ccpAlpha: 1e-12 }).fit(fromMatrix(x, y));
  expect(model.predict(x)).toEqual(y);
  expect(load(save(model)).predict(x)).toEqual(y);
  const lines = treeText(model).split("\n");
  expect(lines).toHaveLength(29_999);
  expect(lines.filter((line) => line.includes("[depth 14999]"))).toHaveLength(2);
});
