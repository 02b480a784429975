import { expect, test } from "vitest";
import { diagnoseAlone } from "../diagnoses.ts";
import { records, table } from "../tables.ts";

async function unseenValuesIn(rows) {
  const { warnings } = await diagnoseAlone(table(rows), { nEstimators: 30 });
  return warnings.filter(({ code }) => code === "unseen-values");
}

test.each([(k) => `${"abcdefghijklmnopqrstuvwxy"[k]}!`, (k) => k])(
  "subjects under any name get the error on those never seen (%#)",
  async (name) => {
    const own = records(25, ({ noise }) => 5 * noise, 1);
    const rows = records(750, ({ a, noise, i }) => ({
      a,
      q: name(i % 25),
      y: own[i % 25] + noise,
    }));
    const [found] = await unseenValuesIn(rows);
    expect(found).toMatchObject({ column: "q", distinctCount: 25 });
    // A new subject brings its own offset, of variance 25, on top of the noise's 1.
    expect(found.seen.value).toBeLessThan(4);
    expect(found.unseen.low).toBeGreaterThan(10);
  },
);

test("an amount in whole numbers names no subjects", async () => {
  const rows = records(750, ({ a, noise, i }) => ({ a, age: i % 25, y: (i % 25) + noise }));
  expect(await unseenValuesIn(rows)).toEqual([]);
});
