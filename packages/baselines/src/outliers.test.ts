import { fromMatrix } from "@bagwood/core";
import { mean, randomNormal, randomStream } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { nearestNeighbors, polynomial, ridge } from "./index.ts";

function drawTable(seed, errors = []) {
  const random = randomStream(seed);
  const x = Array.from({ length: 400 }, () => [randomNormal(random), randomNormal(random)]);
  const y = x.map(([a, b]) => 3 * a + b + randomNormal(random));
  for (const [row, value] of errors.entries()) x[row][0] = value;
  return fromMatrix(x, y);
}

test.each([ridge(), polynomial(), nearestNeighbors()])(
  "outliers in a feature do not change the error of $name",
  async (learner) => {
    const unseen = drawTable("test");
    const getError = async (errors) => {
      const model = await learner.fit(drawTable("train", errors));
      return mean(model.predict(unseen).map((y, row) => (y - unseen.targets[row]) ** 2));
    };
    expect(await getError([99999, -5000, 300])).toBeLessThan(1.05 * (await getError([])));
  },
);

test("ridge still fits a line exactly through genuine far values", async () => {
  const x = [...Array(30).keys(), 5000, 90000].map((value) => [value]);
  const model = await ridge({ alpha: 0 }).fit(
    fromMatrix(
      x,
      x.map(([value]) => 2 * value + 1),
    ),
  );
  for (const value of [-50, 12, 800, 200000])
    expect(model.predict([[value]])[0] / (2 * value + 1)).toBeCloseTo(1, 6);
});
