import { expect, test } from "vitest";
import { randomNormal, randomStream } from "../../math/random.ts";
import { weightedQuantiles } from "../../math/weighted-quantiles.ts";
import { type ClassPictures, pictureClasses } from "./class-pictures.ts";
import { pictureNumbers } from "./number-pictures.ts";

const random = randomStream("pictures");
const draw = (length: number, value: (row: number) => number) =>
  Float64Array.from({ length }, (_, row) => value(row));

test("a weighted quantile is that of the rows written out as often as they weigh", () => {
  const [values, weights] = [draw(30, random), draw(30, (row) => 1 + (row % 4))];
  const repeated = Float64Array.from(
    [...values].flatMap((value, row) => Array(weights[row]).fill(value)),
  );
  const shares = [0, 0.1, 0.5, 0.9, 1];
  expect(weightedQuantiles(values, weights, shares)).toEqual(
    weightedQuantiles(repeated, null, shares),
  );
  expect(
    weightedQuantiles(
      draw(10, (row) => 10 - row),
      null,
      shares,
    ),
  ).toEqual([1, 1, 5, 9, 10]);
});

test("numbers show a model's slope, and the 80% band and histogram of normal noise", () => {
  const outputs = draw(40_000, random);
  const exact = outputs.map((x) => 2 * x);
  const sloped = pictureNumbers({ targets: exact, outputs, weights: null, chosen: [] });
  expect(sloped.bins.map(({ predicted, actual }) => actual / predicted)).toEqual(
    Array(20).fill(expect.closeTo(2, 9)),
  );

  const targets = outputs.map((x) => x + randomNormal(random));
  const { bins, residuals } = pictureNumbers({ targets, outputs, weights: null, chosen: [] });
  for (const { low, high } of bins) expect(Math.abs(high - low - 2 * 1.2816)).toBeLessThan(0.2);
  const middle = residuals[15]!;
  expect(residuals.at(-1)!.to).toBeCloseTo(2.576, 1);
  expect(middle.share / (middle.to - middle.from)).toBeCloseTo(0.399, 1);
});

test("weights move the means and the histogram, and equal predictions share a bin", () => {
  const outcomes = { targets: Float64Array.of(0, 4), outputs: Float64Array.of(1, 1), chosen: [] };
  const { bins, residuals } = pictureNumbers({ ...outcomes, weights: Float64Array.of(3, 1) });
  expect(bins).toEqual([{ predicted: 1, actual: 1, low: 0, high: 4 }]);
  expect(residuals.map(({ share }) => share)).toEqual([0, 0.75, 0.25]);
  expect(
    pictureNumbers({ ...outcomes, outputs: outcomes.targets, weights: null }).residuals,
  ).toEqual([]);
});

function twoClasses(
  chances: Float64Array,
  targets: Float64Array,
  weights: Float64Array | null,
): ClassPictures {
  const outputs = draw(2 * chances.length, (at) =>
    at % 2 ? chances[at >> 1]! : 1 - chances[at >> 1]!,
  );
  return pictureClasses(["no", "yes"], {
    targets,
    weights,
    outputs,
    chosen: chances.map(Math.round),
  });
}

test("precision and recall are what counting gives at each threshold, ties and weights included", () => {
  const chances = draw(500, () => Math.round(30 * random() ** 2) / 30);
  const targets = chances.map((chance) => Number(random() < chance));
  const weights = draw(500, () => 0.1 + random());
  const weigh = (holds: (row: number) => boolean) =>
    weights.reduce((total, weight, row) => total + (holds(row) ? weight : 0), 0);
  const [curve, ...others] = twoClasses(chances, targets, weights).precisionRecall;
  expect([curve!.label, others, curve!.points.at(-1)!.recall]).toEqual(["yes", [], 1]);
  expect(curve!.points.length).toBeGreaterThan(10);
  for (const { threshold, recall, precision } of curve!.points) {
    const hits = weigh((row) => chances[row]! >= threshold && targets[row] === 1);
    expect(recall).toBeCloseTo(hits / weigh((row) => targets[row] === 1), 10);
    expect(precision).toBeCloseTo(hits / weigh((row) => chances[row]! >= threshold), 10);
  }
});

test("calibration gives Wilson's interval, whatever the unit of the weights", () => {
  const [chances, targets] = [draw(20, () => 0.3), draw(20, (row) => Number(row < 5))];
  // binomtest(5, 20).proportion_ci(method="wilson") in SciPy.
  const expected = { predicted: 0.3, actual: 0.25, low: 0.1119, high: 0.4687 };
  for (const weights of [null, draw(20, () => 1e200)]) {
    const [bin] = twoClasses(chances, targets, weights).calibration.bins;
    for (const [name, value] of Object.entries(expected)) expect(bin![name]).toBeCloseTo(value, 4);
  }
});

test("of more classes, calibration follows the likeliest, and the hardest class comes first", () => {
  const outputs = Float64Array.of(0.8, 0.1, 0.1, 0.8, 0.1, 0.1, 0.3, 0.3, 0.4);
  const outcomes = { targets: Float64Array.of(0, 1, 2), weights: null, outputs, chosen: [0, 0, 2] };
  const { calibration, precisionRecall } = pictureClasses(["a", "b", "c"], outcomes);
  expect(calibration).toMatchObject({
    label: null,
    bins: [
      { predicted: 0.4, actual: 1 },
      { predicted: 0.8, actual: 0.5 },
    ],
  });
  expect(precisionRecall.map(({ label }) => label)).toEqual(["b", "a", "c"]);
});
