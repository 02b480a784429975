import { expect, test } from "vitest";
import { range, records, table } from "../../test/tables.ts";
import { checkData, diagnose } from "../index.ts";

const quick = { otherLearners: false, nEstimators: 30 };
const ofCode = (warnings, wanted) => warnings.filter(({ code }) => code === wanted);

/** A class that `a` tells only in part, and one more column. */
const withColumn = (make, share = 0.3) =>
  table(
    records(1000, ({ a, b, noise, i }) => {
      const y = a + 0.3 * noise < share;
      return { a, extra: make({ y, b, i }), y };
    }),
  );

test.each([
  [
    "a flag that is wrong in 1% of rows",
    ({ y, i }) => (y !== (i % 100 === 0) ? "closed" : "open"),
    "agrees",
  ],
  ["the same as numbers", ({ y, i }) => Number(y !== (i % 100 === 0)), "agrees"],
  ["a number filled in for 90% of one class", ({ y, b, i }) => (y && i % 10 ? b : null), "filled"],
  [
    "a reason given for 90% of one class",
    ({ y, i }) => (y && i % 10 ? `reason ${i % 7}` : null),
    "filled",
  ],
  ["a number left out for 90% of one class", ({ y, b, i }) => (y && i % 10 ? null : b), "filled"],
  ["a flag that is wrong in 10% of rows", ({ y, i }) => Number(y !== (i % 10 === 0)), undefined],
  [
    "gaps that are only commoner in one class",
    ({ y, b, i }) => (i % 10 < (y ? 8 : 2) ? null : b),
    undefined,
  ],
])("%s", (_, make, sign) => {
  expect(ofCode(checkData(withColumn(make)), "leak")).toMatchObject(
    sign ? [{ column: "extra", sign }] : [],
  );
});

test("a flag that never fires agrees with a rare class, and is no leak", () => {
  const rows = records(4000, ({ a, i }) => ({ a, flag: Number(i === 7), y: i % 100 === 0 }));
  expect(ofCode(checkData(table(rows)), "leak")).toEqual([]);
});

test("a leak comes with the error of the table that lacks it", async () => {
  const { warnings, verdict } = await diagnose(
    withColumn(({ y, i }) => Number(y !== (i % 100 === 0))),
    quick,
  );
  const honest = await diagnose(
    withColumn(() => 0),
    quick,
  );
  expect(verdict.code).toBe("leak");
  expect(ofCode(warnings, "leak")[0].without.error).toEqual(honest.error);
  expect(ofCode(warnings, "leak")[0].message).toMatch(/Without it, the Brier score is 0\.\d+/);
});

test("a capped target is named, with its shares", async () => {
  const rows = records(1000, ({ a, noise }) => ({ a, y: Math.min(9, 10 * a + noise) }));
  const found = await diagnose(table(rows), { ...quick, perRow: true });
  const capped = found.rows.filter(({ target }) => target === 9);
  const lossOf = (some) => some.reduce((total, { loss }) => total + loss, 0);
  expect(ofCode(found.warnings, "capped-target")).toMatchObject([
    {
      value: 9,
      end: "highest",
      rowShare: capped.length / 1000,
      errorShare: expect.closeTo(lossOf(capped) / lossOf(found.rows), 9),
    },
  ]);
});

test.each([
  ["ratings", (i) => 1 + Math.min(4, i % 9)],
  ["amounts that are often 0", (i) => Math.max(0, i - 300)],
  ["counts from 1", (i) => Math.ceil(1000 / (i + 1) ** 0.9)],
])("%s are not capped", (_, y) => {
  expect(
    ofCode(checkData(table(range(0, 1000).map((i) => ({ a: i % 7, y: y(i) })))), "capped-target"),
  ).toEqual([]);
});
