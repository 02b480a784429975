import { expect, test, vi } from "vitest";
import { selectRows } from "../data/dataset.ts";
import { fromMatrix } from "../data/input/from-matrix.ts";
import { fromRows } from "../data/input/from-rows.ts";
import { defineLearner } from "./define-learner.ts";

const numbers = fromMatrix([[1], [2]], [10, 20]);
const letters = fromMatrix([[1], [2], [3]], ["a", "b", "c"]);
const always = (prediction) => defineLearner({ name: "mine", fit: () => () => prediction });

test("fit gets codes, NaN and weights, and a resample's rows repeated without weights", async () => {
  const rows = [
    { c: "v", n: null, w: 2, y: "q" },
    { c: "u", n: 1, w: 0, y: "r" },
    { c: "u", n: 5, w: 3, y: "p" },
  ];
  const data = fromRows(rows, { target: "y", weights: "w" });
  const fit = vi.fn(() => () => 0);
  const learner = defineLearner({ name: "spy", fit });
  await learner.fit(data);
  await learner.prepare(data)(Uint32Array.of(2, 0, 0), { path: "0" });
  const info = { task: "classification", classes: ["p", "q", "r"], features: data.features };
  expect(fit.mock.calls).toMatchObject([
    [
      [
        [1, NaN],
        [0, 5],
      ],
      [1, 0],
      { ...info, weights: [2, 3] },
    ],
    [
      [
        [1, NaN],
        [1, NaN],
      ],
      [1, 1],
      { ...info, weights: null },
    ],
  ]);
});

test("the seed decides what `random` gives", async () => {
  const learner = defineLearner({ name: "dice", fit: async (_x, _y, { random }) => random });
  const roll = async (seed) => (await learner.fit(numbers, { seed })).predict([[0]])[0];
  expect(await roll(undefined)).toBe(await roll(0));
  expect(await roll(1)).not.toBe(await roll(0));
});

test("`with` changes declared options in a copy", async () => {
  const learner = defineLearner({
    name: "level",
    options: { level: 1 },
    fit:
      (_x, _y, { options }) =>
      () =>
        options.level,
  });
  expect((await learner.with({ level: 7 }).fit(numbers)).predict([[0]])).toEqual([7]);
  expect(learner.spec).toEqual({ kind: "custom:level", options: { level: 1 } });
  expect(() => learner.with({ levle: 7 })).toThrow(/Did you mean "level"/);
});

test("a class is an index or probabilities, and a tie goes to the first", async () => {
  expect((await always(2).fit(letters)).probabilities([[0]])).toEqual([[0, 0, 1]]);
  expect((await always(Float32Array.of(0.2, 0.4, 0.4)).fit(letters)).predict([[0], [1]])).toEqual([
    "b",
    "b",
  ]);
});

test("names of object members work as labels, categories and columns", async () => {
  const names = ["__proto__", "constructor", "toString", "plain"];
  const rows = names.map((name) =>
    Object.fromEntries([
      ["__proto__", name],
      ["constructor", name],
    ]),
  );
  const echo = defineLearner({
    name: "echo",
    fit:
      () =>
      ([code]) =>
        code,
  });
  const model = await echo.fit(fromRows(rows, { target: "constructor" }));
  expect(model.predict(rows)).toEqual(names);
  expect(() => model.predict([{}])).toThrow(/needs "__proto__"/);
});

test("a fit that throws, or returns no function, names the learner", async () => {
  const cause = new RangeError("singular");
  await expect(
    defineLearner({ name: "mine", fit: () => Promise.reject(cause) }).fit(numbers),
  ).rejects.toMatchObject({
    code: "learner-failed",
    message: 'Learner "mine" failed while fitting: singular',
    cause,
  });
  await expect(defineLearner({ name: "mine", fit: () => ({}) }).fit(numbers)).rejects.toThrow(
    /"mine" .* not a function/,
  );
});

test.each([
  ...[NaN, Infinity, "1", [1], undefined, Promise.resolve(1)].map((value) => [value, numbers]),
  ...["a", 3, -1, 0.5, null, [0.5, 0.5], [1, 1, 1], [2, -1, 0], [NaN, 0, 1]].map((value) => [
    value,
    letters,
  ]),
])("the prediction %o is refused", async (prediction, data) => {
  const model = await always(prediction).fit(data);
  expect(() => model.predict([[0]])).toThrow(
    /^Learner "mine" failed while predicting: it returned/,
  );
});

test("a signal that aborts before or during a fit rejects it", async () => {
  await expect(always(1).fit(numbers, { signal: AbortSignal.abort("early") })).rejects.toBe(
    "early",
  );
  const controller = new AbortController();
  const fitting = always(1).fit(numbers, { signal: controller.signal });
  controller.abort("late");
  await expect(fitting).rejects.toBe("late");
});

test.for([[], [0]])("a selection with no weight (%j) cannot be fitted", async (rows) => {
  const data = selectRows(fromMatrix([[1], [2]], [10, 20], { weights: [0, 1] }), rows);
  await expect(always(1).fit(data)).rejects.toMatchObject({ code: "too-few-rows" });
});

test("misuse is explained", async () => {
  expect(() => defineLearner({ name: "mine" })).toThrow(/fit must be a function/);
  await expect(always(1).fit([{ x: 1 }])).rejects.toThrow(/needs a dataset.* fromRows/);
  await expect(always(1).fit(numbers, { sead: 1 })).rejects.toThrow(/Did you mean "seed"/);
  const model = await always(1).fit(numbers);
  expect(() => model.probabilities([[1]])).toThrow(/no class probabilities/);
});
