import { mean } from "@bagwood/core/internal/math";
import { evaluate, load, save } from "@bagwood/ensemble";
import { describe, expect, test } from "vitest";
import { answer, remedyOf, throughJson } from "../../test/diagnoses.ts";
import { records, table } from "../../test/tables.ts";
import { applyRemedy, diagnose } from "../index.ts";

describe("on a plane, where a forest has bias", async () => {
  const draw = (count, seed) =>
    table(records(count, ({ a, b, noise }) => ({ a, b, y: 30 * a - 20 * b + noise }), seed));
  const data = draw(150, 0);
  // The mean square of the noise that these rows happened to draw. New rows have 1.
  const noise = mean(records(150, (row) => row.noise ** 2));
  const early = [];
  const result = await diagnose(data, { onFindings: (found) => early.push(found) });

  test("another learner comes first, and more rows after all that costs nothing", () => {
    expect(["linear", "blend"]).toContain(answer(result));
    const helping = result.remedies.filter(({ helps }) => helps).map(({ action }) => action);
    expect(helping.at(-1)).toBe("more-data");
    expect(throughJson(result)).toEqual(result);
  });

  test("a remedy has the error that its own fit reports", async () => {
    const remedy = remedyOf(result, "linear");
    const { learner, data: changed } = applyRemedy(data, remedy);
    expect((await learner.fit(changed)).outOfBag.error).toBeCloseTo(remedy.error.value, 10);
  });

  test("the recommended model errs on new rows as was claimed", async () => {
    const { learner, data: changed } = applyRemedy(data, result.recommended);
    const { error } = evaluate(await learner.fit(changed), draw(3000, 1));
    expect(result.recommended.error.value / noise / error).toBeCloseTo(1, 0.7);
  });

  test("the noise is bounded, and so is the share that is not noise", () => {
    const { atMost, leastShareNotNoise } = result.noiseBound!;
    // The true noise is 1, although these rows happened to draw only 0.71.
    expect(atMost.value).toBeGreaterThan(1);
    expect(atMost.value).toBeLessThan(1.5);
    expect(leastShareNotNoise).toBeGreaterThan(0.3);
    expect(leastShareNotNoise).toBeLessThan(1 - noise / result.error.value);
    expect(result.verdict.text).toContain(`at least ${Math.floor(100 * leastShareNotNoise)}%`);
  });

  test("the forest's own findings are heard first", () => {
    expect(early).toMatchObject([{ error: result.error, parts: result.parts }]);
    expect(remedyOf(early[0], "linear")).toBeUndefined();
  });
});

test("no learner helps with pure noise, though several beat the forest", async () => {
  const result = await diagnose(table(records(120, ({ a, b, noise }) => ({ a, b, y: noise }))));
  expect(answer(result)).toBe("no-signal");
  expect(remedyOf(result, "linear").gain.value).toBeGreaterThan(0);
  expect(result.remedies.filter(({ helps }) => helps)).toEqual([]);
});

test("weekend sales are found, and the saved model tells a weekend by itself", async () => {
  const days = records(200, ({ noise, i }) => {
    const date = new Date(Date.UTC(2024, 0, 1 + i));
    return { date, y: 100 + (i % 7 >= 5 ? 50 : 0) + 5 * noise };
  });
  const result = await diagnose(table(days));
  expect(answer(result)).toBe("calendar-parts");
  expect(result.recommended.rmse!.value).toBeLessThan(6);
  const { learner, data } = applyRemedy(table(days), result.recommended);
  const model = await load(await save(await learner.fit(data)));
  const [friday, saturday] = model.predict([{ date: "2030-01-04" }, { date: "2030-01-05" }]);
  expect([Math.abs(friday - 100) < 12, Math.abs(saturday - 150) < 12]).toEqual([true, true]);
});
