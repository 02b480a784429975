import { friedman1 } from "@bagwood/datasets";
import { type EnsembleModel, evaluate, randomForest } from "@bagwood/ensemble";

type Errors = Readonly<Record<"trees" | "outOfBag" | "test" | "training", number>>;

interface Growth {
  readonly steps: readonly Errors[];
  readonly trainSize: number;
  readonly testSize: number;
}

/** Grows one forest, and scores it three ways as it grows. */
export async function outOfBag(
  { trees, rows, seed }: Record<"trees" | "rows" | "seed", number>,
  signal: AbortSignal,
): Promise<Growth> {
  const data = friedman1().draw(rows, { seed });
  const test = friedman1().draw(2000, { seed: `${seed}/test` });
  const steps: Errors[] = [];
  let model: EnsembleModel<unknown, number> | undefined;
  for (const size of [1, 2, 3, 5, 10, 20, 50, 100, 200, 500].filter((size) => size <= trees)) {
    model = await randomForest({ nEstimators: size }).fit(data, { seed, signal, startFrom: model });
    steps.push({
      trees: size,
      outOfBag: model.outOfBag.error,
      test: evaluate(model, test).error,
      training: evaluate(model, data).error,
    });
  }
  return { steps, trainSize: rows, testSize: test.rowCount };
}
