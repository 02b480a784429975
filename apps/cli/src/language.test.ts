import { expect, test } from "vitest";
import { sandbox } from "../test/sandbox.ts";

const small = "--n-estimators 4 --replicates 4 --test-size 10 --train-size 20";

/** Three English words in a row, outside flags and commands. */
const english = /(?<![\w-])[a-z]{2,} [a-z]{2,} [a-z]{2,}\b(?<!bagwood \w+ \w+)/;

test("train and evaluate write reports, and the model commands speak Japanese", async () => {
  const box = sandbox();
  box.write("iris.csv", await box.output("datasets iris"));
  for (const words of [
    "train iris --n-estimators 5 --out m --html train.html",
    "evaluate m iris.csv --html evaluate.html",
    "inspect m --data iris.csv",
    "export m --onnx m.onnx",
  ]) {
    const text = await box.output(`${words} --language ja`);
    expect(text).toMatch(/[ぁ-ん]/);
    expect(text).not.toMatch(english);
  }
  expect(box.read("train.html")).toMatch(/<html lang="ja">.*OOB.*<svg/s);
  expect(box.read("evaluate.html")).toContain("150 行での評価");
});

test.each([
  `decompose bumps ${small}`,
  "bootstrap iris --column sepal_width --resamples 99",
  "demo voting",
])("%s speaks Japanese", async (words) => {
  const text = await sandbox().output(`${words} --language ja`);
  expect(text).toMatch(/[ぁ-ん]/);
  expect(text).not.toMatch(english);
});
