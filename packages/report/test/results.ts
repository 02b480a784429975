import { fromRows } from "@bagwood/core";
import { randomStream } from "@bagwood/core/internal/math";
import { friedman1 } from "@bagwood/datasets";
import { compare, correlation, sweep } from "@bagwood/decomposition";
import { diagnose } from "@bagwood/diagnosis";
import { bagging, evaluate, importances, partialDependence, randomForest } from "@bagwood/ensemble";
import { decisionTree, describeTree } from "@bagwood/tree";

export const hostile = "<script>alert(1)</script>";

/** Text that would end an attribute, an element or an XML document. */
const awkward = '"><img src=x onerror=alert(2)>&amp;\u0000\u202e';

type Row = Record<string, number | string | Date>;

export function table(rowCount: number, row: (random: () => number, index: number) => Row) {
  const random = randomStream("report");
  return fromRows(
    Array.from({ length: rowCount }, (_, index) => row(random, index)),
    { target: "y" },
  );
}

/** Hostile text as a column's name, a category and a class. */
export const hostileTable = table(90, (random, index) => {
  const [x, kind] = [random(), random() < 0.5 ? awkward : "plain"];
  // A category that always marked its class would be diagnosed as a leak.
  const y = kind === awkward && index % 4 > 0 ? hostile : x < 0.5 ? awkward : "other";
  return {
    [hostile]: x,
    [awkward]: kind,
    day: new Date(Date.UTC(2024, 0, 1 + ((index * 37) % 90))),
    y,
  };
});

export const wideTable = table(120, (random) => {
  const x = Array.from({ length: 60 }, random);
  const name = (k: number) =>
    k % 2 ? `売上高_${k}` : `north_wing_sensor_reading_number_${k}_in_celsius`;
  return {
    ...Object.fromEntries(x.map((value, k) => [name(k), value])),
    y: 1e5 * (3 * x[0]! + x[1]! + random()),
  };
});

export const manyClassTable = table(300, (random, index) => {
  const k = index % 35;
  return {
    a: (k % 7) + 1.5 * random(),
    b: Math.floor(k / 7) + 1.5 * random(),
    y: `variety number ${k}`,
  };
});

export const seriesTable = table(120, (random, index) => {
  const x = random();
  return {
    day: new Date(Date.UTC(2024, 0, 1 + index)),
    x,
    y: 1e-6 * (index / 40 + 3 * x + random()),
  };
});

export const dateTable = table(120, (random) => {
  const x = random();
  return {
    x,
    kind: random() < 0.5 ? "a" : "b",
    y: new Date(Date.UTC(2024, 0, 1, 900 * x + 99 * random())),
  };
});

export const rareClassTable = table(300, (random) => {
  const x = random();
  return { x, z: random(), y: random() < x / 8 ? "a rare class with a rather long name" : "usual" };
});

export async function inspect(data: typeof hostileTable) {
  const model = await randomForest({ nEstimators: 10, importance: true }).fit(data);
  const ranked = importances(model);
  return {
    model,
    scores: evaluate(model, data, { pictures: true }),
    importances: ranked,
    dependence: ranked
      .slice(0, 3)
      .map(({ feature }) => partialDependence(model, data, { feature, maxRows: 30 })),
    tree: describeTree(model, { maxDepth: 3 }),
  };
}

const effort = { trainSize: 50, replicates: 20, testSize: 50 };
const bagged = bagging(decisionTree(), { nEstimators: 5 });

export const comparison = await compare(
  { tree: decisionTree(), [hostile]: bagged },
  friedman1(),
  effort,
);
export const depthSweep = await sweep(decisionTree(), friedman1(), {
  ...effort,
  vary: "maxDepth",
  values: [1, 2, 4, Infinity],
});
export const law = await correlation(randomForest({ nEstimators: 12 }), friedman1(), effort);
export const diagnosis = await diagnose(hostileTable, { nEstimators: 10, otherLearners: false });
