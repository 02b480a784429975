import { fromMatrix, fromRows } from "@bagwood/core";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import reference from "../../../test/reference/linear.json";
import { evaluate, linear } from "../../index.ts";

const records = reference.data.map((cells) =>
  Object.fromEntries(reference.columns.map((name, j) => [name, cells[j]])),
);

test.each(reference.cases)("$target at alpha $alpha agrees with scikit-learn", async (recorded) => {
  const { target, alpha, outputs } = recorded;
  const ignore = ["amount", "two", "three"].filter((name) => name !== target);
  const data = fromRows(records, { target, ignore, weights: "weight" });
  const own = (await linear({ alpha }).fit(data)).outputs(data);
  for (const [i, output] of outputs.entries()) expect(own[i]).toBeCloseTo(output, 3);
});

function draw(rows, width, signal, seed) {
  const random = randomStream(seed);
  const x = Array.from({ length: rows }, () =>
    Array.from({ length: width }, () => randomNormal(random)),
  );
  return fromMatrix(
    x,
    x.map((row) => signal(row) + randomNormal(random)),
  );
}

test("the penalty is light where the signal is plain, and heavy on a wide table of noise", async () => {
  const plain = await linear().fit(draw(100, 3, ([x]) => 100 * x, "a"));
  const noise = await linear().fit(draw(100, 300, () => 0, "a"));
  expect(plain.chosen.alpha).toBeLessThan(1);
  expect(noise.chosen.alpha).toBeGreaterThan(300);
  expect(
    evaluate(
      noise,
      draw(500, 300, () => 0, "b"),
    ).error,
  ).toBeLessThan(1.2);
});

test("pieces let an effect bend", async () => {
  const data = draw(400, 1, ([x]) => 10 * Math.abs(x), "a");
  expect((await linear().fit(data)).outOfBag.error).toBeGreaterThan(25);
  expect((await linear({ pieces: 4 }).fit(data)).outOfBag.error).toBeLessThan(1.5);
});

test("a trend goes on past the training range, but a wild value stops half a range out", async () => {
  const x = Array.from({ length: 11 }, (_, i) => [i]);
  const model = await linear({ alpha: 0 }).fit(
    fromMatrix(
      x,
      x.map(([i]) => 3 * i),
    ),
  );
  const predicted = model.predict([[12], [1e300], [-1e9]]);
  for (const [i, y] of [36, 45, -15].entries()) expect(predicted[i]).toBeCloseTo(y, 4);
});

test("a column's unit and offset change nothing", async () => {
  const data = draw(50, 2, ([x]) => x, "a");
  const moved = {
    ...data,
    columns: [data.columns[0].map((x) => 1e200 * x), data.columns[1].map((x) => x + 1e6)],
  };
  const [plain, other] = [await linear().fit(data), await linear().fit(moved)];
  expect(other.outOfBag.error).toBeCloseTo(plain.outOfBag.error, 6);
});

test("a thousand levels each get their own effect, and a new one gets none", async () => {
  const rows = Array.from({ length: 4000 }, (_, i) => ({ shop: `s${i % 1000}`, y: (i % 2) * 10 }));
  const model = await linear().fit(fromRows(rows, { target: "y" }));
  const [even, odd, unseen] = model.predict([{ shop: "s0" }, { shop: "s1" }, { shop: "new" }]);
  expect([even, odd, unseen].map((y) => Math.abs(Math.round(y)))).toEqual([0, 10, 5]);
});
