import { defineLearner } from "@bagwood/core";
import { mean } from "@bagwood/core/internal/math";
import { friedman1 } from "@bagwood/datasets";
import { evaluate, linear } from "@bagwood/ensemble";
import { expect, test } from "vitest";
import { answer, diagnoseAlone } from "../../test/diagnoses.ts";
import { line, records, table } from "../../test/tables.ts";
import { applyRemedy } from "../index.ts";

/** The mean target on each side of the first feature's middle. It hardly varies, and is biased. */
const step = defineLearner({
  name: "step",
  fit(x, y) {
    const means = [false, true].map((high) => mean(y.filter((_, i) => x[i][0] > 0.5 === high)));
    return ([first]) => means[Number(first > 0.5)];
  },
});

const average = defineLearner({ name: "average", fit: (_, y) => () => mean(y) });

test.each([step, average])(
  "without the other learners, $name is offered the bagged trees that beat it",
  async (learner) => {
    const data = friedman1().draw(300);
    const result = await diagnoseAlone(data, { learner });
    const baseline = result.baselines.find(({ name }) => name === "bagging");
    expect(answer(result)).toBe("forest");
    expect(result.remedies[0]).toMatchObject({ title: "Use bagged trees", error: baseline.error });

    const best = applyRemedy(data, result.recommended, { learner });
    const { error } = evaluate(
      await best.learner.fit(best.data),
      friedman1().draw(2000, { seed: 1 }),
    );
    expect(error).toBeLessThan(result.error.low);
  },
);

test("a learner is at its limit only once other settings of it have failed", async () => {
  const [data, learner] = [table(line(300)), linear()];
  const untried = await diagnoseAlone(data, { learner });
  expect(answer(untried)).toBe("inconclusive");
  expect(untried.verdict.text).toContain("Neither other learners nor other settings were tried");
  expect(answer(await diagnoseAlone(data, { learner, vary: { pieces: [2] } }))).toBe("at-limit");
});

test("a limit on fits that leaves remedies out proves nothing of the model", async () => {
  const data = table(records(300, ({ a, noise }) => ({ a, y: 5 * Number(a > 0.5) + noise })));
  const options = { maxDepth: 1 };
  expect(answer(await diagnoseAlone(data, options))).toBe("at-limit");
  const capped = await diagnoseAlone(data, { ...options, maxFits: 2 });
  expect(answer(capped)).toBe("inconclusive");
  expect(capped.verdict.text).toMatch(/No remedy was measured.*maxFits cut the search short/);
});

test("nor does it prove that the table has no signal", async () => {
  const data = table(line(100));
  expect(answer(await diagnoseAlone(data, { maxDepth: 0 }))).toBe("deeper-trees");
  expect(answer(await diagnoseAlone(data, { maxDepth: 0, maxFits: 2 }))).toBe("inconclusive");
});
