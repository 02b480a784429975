import { fromMatrix, selectRows } from "@bagwood/core";
import { beginFit } from "@bagwood/core/internal/learners";
import { friedman1, twonorm } from "@bagwood/datasets";
import { describe, expect, test } from "vitest";
import {
  bagging,
  blend,
  boosting,
  extraTrees,
  iteratedBagging,
  linear,
  load,
  save,
} from "../index.ts";

const data = friedman1().draw(60);
const rows = [...data.targets.keys()];

describe.each([
  linear(),
  boosting({ maxDepth: 3 }),
  iteratedBagging().with({ nEstimators: 20 }),
  blend([linear(), extraTrees({ nEstimators: 20 })]),
])("$name", (learner) => {
  test("prepare and fit give one model, which a file keeps", async () => {
    const model = await learner.fit(data, { seed: 3 });
    const context = beginFit(data, { seed: 3 });
    expect((await learner.prepare(data)(null, context)).outputs(data)).toEqual(model.outputs(data));
    const loaded = load(save(model));
    expect(loaded.outputs(data)).toEqual(model.outputs(data));
    expect([loaded.chosen, loaded.outOfBag.error]).toEqual([model.chosen, model.outOfBag.error]);
  });

  test("replaying the table's own columns gives the left-out outputs", async () => {
    const { leftOut, replay } = await learner.leaveOut(data, beginFit(data, {}));
    expect(await replay(data.columns)).toEqual(leftOut.outputs);
    expect(await replay(data.columns.toReversed())).not.toEqual(leftOut.outputs);
  });

  test("with times, later rows change nothing about how earlier ones are scored", async () => {
    const timed = { ...data, times: Float64Array.from(rows) };
    const spoil = (values) => values.map((value, row) => (row < 42 ? value : 50 - 3 * value));
    const spoiled = { ...timed, targets: spoil(data.targets), columns: data.columns.map(spoil) };
    const [{ outOfBag: own }, { outOfBag: other }] = [
      await learner.fit(timed),
      await learner.fit(spoiled),
    ];
    expect([own.method, own.rowCount]).toEqual(["forward", 30]);
    expect(other.predictions.slice(0, 42)).toEqual(own.predictions.slice(0, 42));
  });

  test("a row of weight 0 takes no part", async () => {
    const weights = data.targets.map((_, row) => row % 3);
    const targets = data.targets.map((y, row) => (weights[row] === 0 ? 1e6 : y));
    const model = await learner.fit({ ...data, weights });
    expect((await learner.fit({ ...data, weights, targets })).outputs(data)).toEqual(
      model.outputs(data),
    );
    expect(model.outOfBag.rowCount).toBe(40);
  });

  test("copies of a row in one group never vouch for each other", async () => {
    const copies = rows.flatMap((row) => [row, row, row, row]);
    const repeated = { ...selectRows(data, copies), groups: Int32Array.from(copies) };
    const { error } = (await learner.fit(data)).outOfBag;
    expect((await learner.fit(repeated)).outOfBag.error).toBeGreaterThan(0.75 * error);
  });

  test("a threshold decides the class", async () => {
    const classes = twonorm().draw(60);
    const model = await learner.with({ threshold: 0.9 }).fit(classes);
    const expected = model.probabilities(classes).map(([, p]) => model.classes[+(p > 0.9)]);
    expect(model.predict(classes)).toEqual(expected);
    await expect(learner.with({ threshold: 0.9 }).fit(data)).rejects.toThrow("two classes");
  });

  test.each([1, 2, 5])(
    "%i rows of one value, with a column of nothing, predict it",
    async (count) => {
      const x = Array.from({ length: count }, (_, row) => [row, NaN]);
      const model = await learner.fit(
        fromMatrix(
          x,
          x.map(() => 7),
        ),
      );
      expect(model.predict([[1, 1]])[0]).toBeCloseTo(7, 12);
    },
  );
});

test("a bag of sums is a sum, which can be saved and grown further", async () => {
  const bag = (nEstimators) => bagging(linear({ alpha: 1 }), { nEstimators });
  const startFrom = load(save(await bag(2).fit(data)));
  expect((await bag(3).fit(data, { startFrom })).outputs(data)).toEqual(
    (await bag(3).fit(data)).outputs(data),
  );
});
