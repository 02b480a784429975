import { fromTable } from "@bagwood/core";
import { randomIndex, randomNormal, randomStream } from "@bagwood/core/internal/math";

const cells = {
  continuous: (random) => randomNormal(random),
  tied: (random) => randomIndex(random, 6),
  // Most rows share one value, so that one bin is crowded and the rest are sparse.
  spiked: (random) => (random() < 0.7 ? 0 : randomNormal(random)),
  // These differ, but many are the same as float32: close together, too large or too small.
  close: (random) =>
    [1e9 + randomIndex(random, 200), 1e300 * random(), -1e-300 * random(), 0, -0][
      randomIndex(random, 5)
    ],
  dozens: (random) => randomIndex(random, 255),
  few: (random) => randomIndex(random, 4),
  eight: (random) => randomIndex(random, 8),
  sixtyFour: (random) => randomIndex(random, 64),
  many: (random) => randomIndex(random, 150),
  hundreds: (random) => randomIndex(random, 600),
};
const categories = ["few", "eight", "sixtyFour", "many", "hundreds"];

/** A table whose target depends on every column, with as much noise as signal. */
export function randomData({ seed, rowCount, kinds, classCount = 0, missing = 0, weighted }) {
  const random = randomStream(`data/${seed}`);
  const rows = Array.from({ length: rowCount }, () => {
    const values = kinds.map((kind) => (random() < missing ? null : cells[kind](random)));
    const signal = values.reduce((sum, value, j) => sum + Math.sin(2 * (value ?? j) + j), 0);
    const y = signal / Math.sqrt(kinds.length) + randomNormal(random) / 2;
    return {
      ...Object.fromEntries(values.map((value, j) => [`x${j}`, value])),
      y: classCount ? Math.floor(Math.abs(y + 3) * (classCount / 3)) % classCount : y,
      w: random() < 0.1 ? 0 : Math.exp(2 * randomNormal(random)),
    };
  });
  rows[0].w = 1;
  // Unlike fromRows, fromTable keeps a column in which every value is missing.
  const columns = Object.keys(rows[0]).map((name) => ({
    name,
    type: "numeric",
    values: Float64Array.from(rows, (row) => row[name] ?? NaN),
  }));
  return fromTable(
    { rowCount, columns },
    {
      target: "y",
      task: classCount ? "classification" : "regression",
      categorical: kinds.flatMap((kind, j) => (categories.includes(kind) ? [`x${j}`] : [])),
      ...(weighted ? { weights: "w" } : { ignore: ["w"] }),
    },
  );
}

export function randomCounts(seed, rowCount) {
  const random = randomStream(`counts/${seed}`);
  const counts = new Uint32Array(rowCount);
  for (let draw = 0; draw < rowCount; draw++) counts[randomIndex(random, rowCount)]++;
  return counts;
}
