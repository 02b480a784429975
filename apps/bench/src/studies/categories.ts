// What discounting a category's luck costs a forest, and what it saves when a column means nothing:
// `study categories [TABLE…] [--tables FOLDER]`.
import { parseArgs } from "node:util";
import type { Dataset, Feature, Learner } from "@bagwood/core";
import { mean, randomIndex, randomStream } from "@bagwood/core/internal/math";
import { evaluate, extraTrees, randomForest } from "@bagwood/ensemble";
import { heldOutFolds, holdOut, squaredError, tablesFlag, tablesIn } from "../public-tables.ts";
import { byWorkload, type Column } from "../tables.ts";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { tables: tablesFlag },
});

function withRandomColumn(data: Dataset, levelCount: number, seed: number): Dataset {
  const random = randomStream(`${seed}/column/${levelCount}`);
  const levels = Array.from({ length: levelCount }, (_, code) => `level ${code}`);
  return {
    ...data,
    features: [...data.features, { name: "random", type: "categorical", levels }],
    columns: [...data.columns, data.targets.map(() => randomIndex(random, levelCount))],
  };
}

function oneHot(data: Dataset): Dataset {
  const parts = data.features.flatMap((feature, j): [Feature, Float64Array][] =>
    feature.type === "categorical"
      ? feature.levels.map((level, code) => [
          { name: `${feature.name} ${level}`, type: "numeric" },
          data.columns[j]!.map((value) => Number(value === code)),
        ])
      : [[feature, data.columns[j]!]],
  );
  const features = parts.map(([feature]) => feature);
  return { ...data, features, columns: parts.map(([, column]) => column) };
}

/** A small table's error moves more with the seed, so it gets up to ten. */
async function errorOf(
  learner: Learner,
  data: Dataset,
  change: (seed: number) => Dataset = () => data,
): Promise<number> {
  const errors: number[] = [];
  for (let seed = 0; seed < Math.min(10, 10_000 / data.rowCount); seed++) {
    for (const fold of heldOutFolds) {
      const { train, test } = holdOut(change(seed), fold);
      errors.push(squaredError(evaluate(await learner.fit(train, { seed }), test)));
    }
  }
  return mean(errors);
}

const [forest, extra] = [randomForest({ outOfBag: false }), extraTrees({ outOfBag: false })];
const exact = forest.with({ categorySplits: "exact" });
const ratios = new Map<string, Record<string, number>>();
for await (const { table, dataset } of tablesIn(flags.tables, positionals)) {
  const [own, cart] = [await errorOf(forest, dataset), await errorOf(exact, dataset)];
  const adding = (learner: Learner, levelCount: number): Promise<number> =>
    errorOf(learner, dataset, (seed) => withRandomColumn(dataset, levelCount, seed));
  const hasCategories = dataset.features.some(({ type }) => type === "categorical");
  ratios.set(table, {
    "Over exact CART": own / cart,
    "With 10 levels": (await adding(forest, 10)) / own,
    "With 100": (await adding(forest, 100)) / own,
    "With 1,000": (await adding(forest, 1000)) / own,
    "Exact CART with 1,000": (await adding(exact, 1000)) / cart,
    "Extra trees over one-hot": hasCategories
      ? (await errorOf(extra, dataset)) / (await errorOf(extra, oneHot(dataset)))
      : NaN,
  });
  console.error(JSON.stringify({ table, ...ratios.get(table) }));
}

const columns = Object.keys([...ratios.values()][0] ?? {}).map(
  (heading): Column => [heading, (table) => ratios.get(table)![heading]!, true],
);
console.log(byWorkload([...ratios.keys()], columns, "Table"));
