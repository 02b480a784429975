import { fromMatrix, selectRows } from "@bagwood/core";
import { randomIndex, randomNormal, randomStream } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { forwardFolds, leaveOutFolds } from "../leave-out.ts";
import { groupDuplicates } from "./group-duplicates.ts";

const createList = (length, create = (i) => i) => Array.from({ length }, (_, i) => create(i));
const sumValues = (values) => values.reduce((a, b) => a + b, 0);

/** Each returns one row's features and target, from an integer sampler and a normal sampler. */
const generators = {
  "binary features": (drawInteger, drawNormal) => {
    const x = createList(8, () => drawInteger(2));
    return [x, sumValues(x) + drawNormal() > 4];
  },
  "correlated ratings": (_, drawNormal) => {
    const latent = drawNormal();
    const x = createList(8, () => Math.round(latent + 0.3 * drawNormal()));
    return [x, latent + drawNormal() > 0];
  },
  "one-hot categories": (drawInteger, drawNormal) => {
    const codes = createList(3, () => drawInteger(6));
    const x = codes.flatMap((code) => createList(6, (level) => Number(level === code)));
    return [x, sumValues(codes) + drawNormal() > 7];
  },
  "a deterministic target": (drawInteger) => {
    const x = createList(6, () => drawInteger(4));
    return [x, sumValues(x.map((value, j) => value * Math.sqrt(j + 2)))];
  },
  "a rounded target": (drawInteger, drawNormal) => {
    const x = createList(3, () => drawInteger(5));
    return [x, Math.round(sumValues(x) + drawNormal())];
  },
  "a point mass at zero": (drawInteger, drawNormal) =>
    drawInteger(5) < 2 ? [[0, 0, 0], 0] : [createList(3, drawNormal), drawNormal()],
};

function drawTable(generate, rowCount, seed = 0) {
  const random = randomStream(`duplicates/${seed}`);
  const rows = createList(rowCount, () =>
    generate(
      (count) => randomIndex(random, count),
      () => randomNormal(random),
    ),
  );
  return fromMatrix(
    rows.map(([x]) => x),
    rows.map(([, y]) => y),
  );
}

const continuous = drawTable(
  (drawInteger, drawNormal) => [[drawNormal(), drawInteger(3) ? drawNormal() : NaN], drawNormal()],
  100,
);
/** Rows 100 to 129 repeat rows 0 to 29. */
const originals = createList(130, (row) => row % 100);
const partlyDuplicated = selectRows(continuous, originals);

function countSeparatedDuplicates(folds) {
  const counts = folds.map(({ train, test }) => {
    const trained = new Set(train.map((row) => originals[row]));
    return test.filter((row) => trained.has(originals[row])).length;
  });
  return sumValues(counts);
}

test.each(Object.keys(generators))("chance repeats of %s leave the dataset unchanged", (name) => {
  for (const seed of createList(5)) {
    const data = drawTable(generators[name], seed % 2 ? 200 : 1000, seed);
    expect(groupDuplicates(data).data).toBe(data);
  }
});

test.each(Object.keys(generators))("a tripled table of %s has two duplicates per row", (name) => {
  const tripled = selectRows(
    drawTable(generators[name], 200),
    createList(600, (row) => row % 200),
  );
  const { data, duplicateCount } = groupDuplicates(tripled);
  expect(duplicateCount).toBe(400);
  expect(new Set(data.groups).size).toBe(200);
});

test("duplicates with missing cells or other weights share their original's group", () => {
  const weights = Float64Array.from(originals, (_, row) => 1 + row);
  const { data, duplicateCount } = groupDuplicates({ ...partlyDuplicated, weights });
  expect([...data.groups]).toEqual(originals);
  expect(duplicateCount).toBe(30);
  expect(groupDuplicates(data).data).toBe(data);
});

test("rows of weight 0 are not duplicates", () => {
  const weights = Float64Array.from(originals, (_, row) => Number(row < 100));
  expect(groupDuplicates({ ...partlyDuplicated, weights }).duplicateCount).toBe(0);
});

test("a row number among the features does not hide duplicates", () => {
  const { data } = groupDuplicates({
    ...partlyDuplicated,
    features: [...partlyDuplicated.features, { name: "id", type: "numeric" }],
    columns: [...partlyDuplicated.columns, Float64Array.from(originals.keys())],
  });
  expect([...data.groups]).toEqual(originals);
});

test.each([
  ["merge in pairs", (row) => Math.floor(row / 5)],
  ["would merge into one", (row) => row % 11],
])("no fold separates duplicates whose groups %s", (_, getGroup) => {
  const groups = Int32Array.from(originals.keys(), getGroup);
  const { data } = groupDuplicates({ ...partlyDuplicated, groups });
  const folds = leaveOutFolds(data, randomStream("folds"));
  expect(folds).toHaveLength(5);
  expect(countSeparatedDuplicates(folds)).toBe(0);
});

test("no time-series split separates a later duplicate from its original", () => {
  const timed = { ...partlyDuplicated, times: Float64Array.from(originals.keys()) };
  expect(countSeparatedDuplicates(forwardFolds(timed))).toBe(30);
  expect(countSeparatedDuplicates(forwardFolds(groupDuplicates(timed).data))).toBe(0);
});

test.each(["binary features", "correlated ratings", "one-hot categories", "a rounded target"])(
  "an appended block is found among the chance repeats of %s",
  (name) => {
    const sourceRows = createList(1300, (row) => (row < 1000 ? row : row - 900));
    const table = selectRows(drawTable(generators[name], 1000), sourceRows);
    expect([...groupDuplicates(table).data.groups]).toEqual(sourceRows);
  },
);

test("the replicates of a factorial experiment are not repeated blocks", () => {
  const x = createList(192, (row) => createList(6, (bit) => (row >> bit) & 1));
  const y = x.map((bits, row) => sumValues(bits) > 3 !== (row % 50 === 49));
  expect(groupDuplicates(fromMatrix(x, y)).duplicateCount).toBe(0);
});
