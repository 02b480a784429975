import { mean } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { answer, remedyOf, throughJson } from "../../test/diagnoses.ts";
import { range, records, table } from "../../test/tables.ts";
import { diagnosePredictions } from "../index.ts";

const diagnose = (rows, predicted, roles = {}) =>
  diagnosePredictions(table(rows, roles), { predicted, otherLearners: false });
const numbers = (guess) =>
  records(400, ({ a, b, noise }) => ({ a, b, y: 6 * a + 6 * b + noise, guess: guess(a, b) }));
/** The chance of "yes" is a. */
const classes = (columns) =>
  records(400, ({ a, b }) => ({ a, y: b < a ? "yes" : "no", ...columns(a) }));

test("predictions of the truth leave nothing to find, and have their plain error", async () => {
  const rows = numbers((a, b) => 6 * a + 6 * b);
  const result = await diagnose(rows, ["guess"]);
  expect(result.error.value).toBeCloseTo(mean(rows.map(({ y, guess }) => (y - guess) ** 2)), 10);
  expect(answer(result)).toBe("at-limit");
  expect(result.data.features.map(({ name }) => name)).toEqual(["a", "b"]);
  expect(throughJson(result)).toEqual(result);
});

test("a feature that the model missed predicts its residuals, by that feature's variance", async () => {
  const result = await diagnose(
    numbers((a) => 6 * a + 3),
    ["guess"],
  );
  expect(answer(result)).toBe("correct-residuals");
  const { gain } = result.remedies[0];
  expect([gain.low < 3, gain.high > 3]).toEqual([true, true]);
  expect(remedyOf(result, "recalibrate").helps).toBe(false);
});

test("overconfident probabilities need recalibrating, which takes no features", async () => {
  const rows = classes((a) => ({ p: a > 0.5 ? 0.999 : 0.001 }));
  expect(answer(await diagnose(rows, ["p"], { ignore: ["a"] }))).toBe("recalibrate");
});

test.each([
  ["the second class's", (a) => ({ p: a })],
  ["the class that ends the name", (a) => ({ p_no: 1 - a })],
  ["each class's, in order", (a) => ({ p0: 1 - a, p1: a })],
  ["each class's, by name", (a) => ({ "P(yes)": a, "P(no)": 1 - a })],
])("probabilities may be %s", async (_, columns) => {
  const rows = classes(columns).slice(0, 60);
  const { error } = await diagnose(rows, Object.keys(columns(0)));
  expect(error.value).toBeCloseTo(mean(rows.map(({ a, y }) => 2 * (a - +(y === "yes")) ** 2)), 10);
});

test("predicted classes are judged by the error rate, without rows of weight 0", async () => {
  const rows = classes((a) => ({ guess: a > 0.5 ? "yes" : "no", w: 1 })).slice(0, 60);
  const padded = [{ a: 0, y: "no", guess: null, w: 0 }, ...rows];
  const { loss, error } = await diagnose(padded, ["guess"], { weights: "w" });
  expect(loss).toBe("zero-one");
  expect(error.value).toBeCloseTo(mean(rows.map(({ y, guess }) => +(y !== guess))), 10);
});

test.each([
  [(a) => ({ p: 100 * a }), "a probability from 0 to 1"],
  [(a) => ({ p: a > 0.5 ? "YES" : "no" }), 'holds "YES"'],
  [(a) => ({ p: a > 0.5 ? a : null }), "holds nothing"],
  [(a) => ({ p: a, q: a }), "not to 1"],
  [(a) => ({ p: a, q: a, r: a }), "one for each of the 2 classes"],
])("what are no predictions are refused (%#)", async (columns, message) => {
  await expect(diagnose(classes(columns), Object.keys(columns(0)))).rejects.toThrow(message);
});

const churn = records(300, ({ a, b }) => ({ a, y: b < a ? "churned" : "stayed", risk: a }));

test("a probability of the first class is rejected, with the option that states its class", async () => {
  await expect(diagnose(churn, ["risk"])).rejects.toThrow(
    /probability of "stayed".*predictedClasses: \["churned"\]/,
  );
});

test("predictedClasses states the class, even against the targets", async () => {
  const options = { predicted: ["risk"], otherLearners: false };
  const expectedRate = mean(churn.map(({ risk, y }) => +(risk > 0.5 !== (y === "churned"))));
  const stated = await diagnosePredictions(table(churn), {
    ...options,
    predictedClasses: ["churned"],
  });
  expect(stated.errorRate).toBeCloseTo(expectedRate, 10);
  const inverted = await diagnosePredictions(table(churn), {
    ...options,
    predictedClasses: ["stayed"],
  });
  expect(inverted.errorRate).toBeCloseTo(1 - expectedRate, 10);
  await expect(
    diagnosePredictions(table(churn), { ...options, predictedClasses: ["left"] }),
  ).rejects.toThrow('The classes are "churned", "stayed"');
});

test("an uninformative probability is accepted, and its assumed class is reported", async () => {
  const rows = records(100, ({ a, b }) => ({ y: b < 0.5 ? "churned" : "stayed", risk: a }));
  expect((await diagnose(rows, ["risk"])).model.options.predictedClasses).toEqual(["stayed"]);
});

test("probabilities in another order than the classes are rejected, with the right order", async () => {
  const rows = range(0, 90).map((i) => {
    const [first, second, third] = [2, 0, 1].map((code) => (code === i % 3 ? 0.8 : 0.1));
    return { y: ["a", "b", "c"][i % 3], first, second, third };
  });
  await expect(diagnose(rows, ["first", "second", "third"])).rejects.toThrow(
    'predictedClasses: ["c", "a", "b"]',
  );
});
