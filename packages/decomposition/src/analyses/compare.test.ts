import { friedman1, iris, waveform } from "@bagwood/datasets";
import { bagging } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { describe, expect, test } from "vitest";
import { computeMean } from "../../test/helpers.ts";
import { compare, decompose } from "../index.ts";

const tree = decisionTree();
const smallExperiment = { trainSize: 30, replicates: 9, testSize: 40 };

describe("compare", () => {
  test("gives each learner its own decomposition, and pairs the differences", async () => {
    const learners = [tree, decisionTree({ maxDepth: 2 }), tree];
    const { results, differences } = await compare(learners, friedman1(), smallExperiment);
    const expected = await decompose(learners[1], friedman1(), smallExperiment);
    expect(results[1]).toEqual({ ...expected, learner: "tree (2)" });
    expect(differences.map(({ learner, baseline }) => [learner, baseline])).toEqual([
      ["tree (2)", "tree"],
      ["tree (3)", "tree"],
      ["tree (3)", "tree (2)"],
    ]);
    expect(differences[0].bias.value).toBeCloseTo(expected.bias.value - results[0].bias.value, 10);
    expect(differences[1].error).toEqual({ value: 0, standardError: 0, low: 0, high: 0 });
  });

  test("under 0-1 loss, the ideal aggregate is the vote of all the fits", async () => {
    const { ideal, results } = await compare([tree], waveform(), {
      ...smallExperiment,
      perPoint: true,
    });
    const { mean, truth } = results[0].points;
    const errors = Array.from({ length: smallExperiment.testSize }, (_, i) => {
      const voteFractions = mean.slice(3 * i, 3 * i + 3);
      return 1 - truth[3 * i + voteFractions.indexOf(Math.max(...voteFractions))];
    });
    expect(ideal.error.value).toBeCloseTo(computeMean(errors), 12);
    expect((await compare([tree], iris(), smallExperiment)).ideal).toBeNull();
  });

  test.each([[[]], [tree], [[decisionTree]], [null]])("rejects non-learners %#", (learners) =>
    expect(compare(learners, friedman1())).rejects.toThrow(/compare needs/),
  );
});

test("rounding error causes no difference between learners on a constant target", async () => {
  const data = { ...friedman1().draw(40), targets: new Float64Array(40).fill(0.1) };
  const learners = [decisionTree(), bagging(decisionTree(), { nEstimators: 30 })];
  const { results, differences } = await compare(learners, data, { replicates: 10 });
  for (const { error } of [...results, ...differences]) expect(error.high).toBe(0);
});

test.each([1e-100, 1e200])("targets × %d are rejected as out of range", async (scale) => {
  const data = friedman1().draw(40);
  const scaled = { ...data, targets: data.targets.map((y) => y * scale) };
  await expect(compare([decisionTree()], scaled)).rejects.toThrow("between 1e-60 and 1e+60");
});
