import { defineSource, type Predictor } from "@bagwood/core";
import { bagging, evaluate } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { grid } from "./grid.ts";

/** Above a wave the second class is the likelier, and near it the two mix. */
const wave = defineSource({
  name: "wave",
  featureNames: ["x1", "x2"],
  classes: [0, 1],
  drawRow: (random) => [2 * random() - 1, 2 * random() - 1],
  truth([x1 = 0, x2 = 0]) {
    const above = 1 / (1 + Math.exp(5 * (0.7 * Math.sin(2 * x1) - x2)));
    return [1 - above, above];
  },
});

/** Each map holds the second class's probability on a square grid, row after row. */
export interface Boundary {
  readonly side: number;
  readonly maps: Readonly<Record<"truth" | "tree" | "bagging", Float64Array>>;
  readonly errors: Readonly<Record<"tree" | "bagging", number>>;
  readonly rows: readonly { readonly x1: number; readonly x2: number; readonly y: number }[];
  readonly testSize: number;
}

/** Maps where one tree, and a bag of them, put each of two classes. */
export async function boundary(
  { voters, points, seed }: Record<"voters" | "points" | "seed", number>,
  signal: AbortSignal,
): Promise<Boundary> {
  const data = wave.draw(points, { seed });
  const test = wave.draw(4000, { seed: `${seed}/test` });
  const tree = await decisionTree().fit(data, { seed, signal });
  const model = await bagging(decisionTree(), { nEstimators: voters }).fit(data, { seed, signal });

  const side = 100;
  const axis = grid(-1, 1, side);
  const cells = new Float64Array(side * side);
  const columns = [
    cells.map((_, cell) => axis[cell % side]!),
    cells.map((_, cell) => axis[Math.floor(cell / side)]!),
  ];
  const map = (outputs: Predictor["outputs"]): Float64Array =>
    outputs({ rowCount: cells.length, columns }).filter((_, index) => index % 2 === 1);

  return {
    side,
    maps: { truth: map(wave.truth), tree: map(tree.outputs), bagging: map(model.outputs) },
    errors: { tree: evaluate(tree, test).error, bagging: evaluate(model, test).error },
    rows: Array.from(data.targets, (y, row) => ({
      x1: data.columns[0]![row]!,
      x2: data.columns[1]![row]!,
      y,
    })),
    testSize: test.rowCount,
  };
}
