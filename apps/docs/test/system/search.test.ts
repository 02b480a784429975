import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { base, useSite } from "../site.ts";

const site = useSite();

async function search(query: string, root = ""): Promise<Page> {
  const page = await site.open(`${root}formulas.html`);
  await page.locator(".DocSearch-Button").click();
  await page.locator("#localsearch-input").fill(query);
  await page.locator("a.result").first().waitFor();
  return page;
}

test.each([
  ["cross terms", "", "lessons/decomposition.html"],
  ["tree count", "", "guide/tune.html#tree-count"],
  ["number of trees", "", "guide/tune.html#tree-count"],
  ["how to save a model", "", "guide/(train|model-files).html"],
  ["saving models", "", "guide/(train|model-files).html"],
  ["nEstimators", "", "(guide|reference)/.*#.*nestimators"],
  ["randomForest", "", "reference/ensemble.html#randomforest"],
  ["決定株", "ja/", "ja/lessons/voting.html"],
  ["保存", "ja/", "ja/guide/(train|model-files).html"],
  ["インストール", "ja/", "ja/guide/install.html"],
  ["ONNX", "ja/", "ja/guide/model-files.html"],
])("a search for %s finds the answer first", async (query, root, found) => {
  const page = await search(query, root);
  expect(await page.locator("a.result").first().getAttribute("href")).toMatch(
    new RegExp(`^${base}${found}`),
  );
});

test.each(["nEstimators", "seed", "properties returns parameters"])(
  "each result for %s is titled by its subject",
  async (query) => {
    const titles = await (await search(query)).locator("a.result .title.main").allInnerTexts();
    expect(titles.join("\n")).not.toMatch(/^(Properties|Parameters|Returns|Example|Throws)$/m);
  },
);
