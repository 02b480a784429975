import { expect, test } from "vitest";
import { sandbox } from "../test/sandbox.ts";

const table = (scale = 1) => {
  const rows = Array.from({ length: 120 }, (_, i) => {
    const size = 1 + (i % 40);
    return [size * scale, size * (10 + ((i * 7) % 11)), (i * 13) % 41 < size ? "yes" : "no"];
  });
  return ["size,price,sold", ...rows].join("\n");
};
const few = "--n-estimators 20 --threads 1";

test("predict adds quantiles, and predict and evaluate warn of drift", async () => {
  const box = sandbox({ "t.csv": table(), "mm.csv": table(10_000) });
  await box.output(`train t.csv --target price --ignore sold ${few} --out m`);
  const { stdout, stderr } = await box.run("predict m t.csv --quantiles 0.1,90%");
  expect(stdout).toMatch(/^prediction,quantile_0.1,quantile_0.9\n/);
  expect(stderr).not.toContain("warning");
  for (const command of ["predict", "evaluate"]) {
    const { warnings } = await box.json(`${command} m mm.csv`);
    expect(warnings).toMatchObject([{ code: "drift", column: "size" }]);
  }
});

test("train chooses a threshold from costs, and predict and evaluate can take another", async () => {
  const box = sandbox({ "t.csv": table() });
  const train = `train t.csv --target sold --ignore price ${few} --min-samples-leaf 10`;
  const { decision } = await box.json(`${train} --costs yes=5 --out m`);
  expect(decision.cost.value).toBeLessThan(decision.costAtHalf.value);
  for (const [flag, threshold] of [
    ["", decision.threshold],
    [" --threshold 0.8", 0.8],
  ]) {
    const { predictions, probabilities, sets } = await box.json(
      `predict m t.csv --probabilities --set${flag}`,
    );
    expect(predictions).toEqual(probabilities.map(([, yes]) => (yes > threshold ? "yes" : "no")));
    expect(sets.every((set, row) => set.includes(predictions[row]))).toBe(true);
    const { confusion } = await box.json(`evaluate m t.csv${flag}`);
    expect(confusion[0][1] + confusion[1][1]).toBe(
      predictions.filter((one) => one === "yes").length,
    );
  }
  expect(await box.output("evaluate m t.csv --threshold 0.8")).toContain(
    '"yes" when its probability is above 0.8',
  );
  expect((await box.run(`${train} --costs 5`)).stderr).toContain("as in --costs yes=10;");
});

test.each([
  ["date", ["2024-01-05", "2024-03-09"], [Date.UTC(2024, 0, 5), Date.UTC(2024, 2, 9)]],
  ["duration", ["1:30:00", "26:05:10"], [5_400_000, 93_910_000]],
])("predict writes a %s as one in CSV, and as milliseconds in JSON", async (_, texts, numbers) => {
  const rows = Array.from({ length: 60 }, (_, i) => `${i % 2},${texts[i % 2]}`);
  const box = sandbox({ "t.csv": ["x,due", ...rows].join("\n"), "new.csv": "x\n0\n1" });
  await box.output(`train t.csv --target due --task regression ${few} --out m`);
  const csv = await box.output("predict m new.csv --interval 0.8 --quantiles 0.5");
  expect(csv.trim().split("\n")).toEqual([
    "prediction,low,high,quantile_0.5",
    ...texts.map((text) => [text, text, text, text].join()),
  ]);
  expect((await box.json("predict m new.csv")).predictions).toEqual(numbers);
});
