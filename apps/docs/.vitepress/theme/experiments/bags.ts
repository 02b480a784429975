import { createCheckpoint } from "@bagwood/core/internal/execution";
import { bumps } from "@bagwood/datasets";
import { bagging, evaluate } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { grid } from "./grid.ts";

interface Bags {
  readonly x: Float64Array;
  readonly truth: Float64Array;
  readonly members: readonly Float64Array[];
  readonly mean: Float64Array;
  readonly rows: { readonly x: Float64Array; readonly y: Float64Array };
  readonly testSize: number;
  readonly outOfBag: number;
  readonly errors: Readonly<Record<"tree" | "bagging" | "noise", number>>;
}

/** Bags trees on one training set, and traces each member and their mean. */
export async function bags(
  { trees, rows, noise, seed }: Record<"trees" | "rows" | "noise" | "seed", number>,
  signal: AbortSignal,
): Promise<Bags> {
  const source = bumps({ noise });
  const data = source.draw(rows, { seed });
  const test = source.draw(2000, { seed: `${seed}/test` });
  const learner = bagging(decisionTree(), { nEstimators: trees });
  const model = await learner.fit(data, { seed, signal });
  const tree = await decisionTree().fit(data, { seed, signal });

  const x = grid(-5, 5, 400);
  const inputs = { rowCount: x.length, columns: [x] };
  const ensemble = learner.members(data, { path: `${seed}`, checkpoint: createCheckpoint(signal) });
  const members: Float64Array[] = [];
  for (let b = 0; b < trees; b++) members.push((await ensemble.member(b)).outputs(inputs));

  return {
    x,
    truth: source.truth(inputs),
    members,
    mean: model.outputs(inputs),
    rows: { x: data.columns[0]!, y: data.targets },
    testSize: test.rowCount,
    outOfBag: model.outOfBag.error,
    errors: {
      tree: evaluate(tree, test).error,
      bagging: evaluate(model, test).error,
      noise: source.noiseVariance,
    },
  };
}
