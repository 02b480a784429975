import { mean } from "@bagwood/core/internal/math";
import { bagging, evaluate, fromMatrix } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";

// Rows 0 to 7 are of class 1, and each has one of four switches on. The other twelve have none.
const x = Array.from({ length: 20 }, (_, row) => [0, 1, 2, 3].map((j) => +(row >> 1 === j)));
const y = x.map((switches) => Math.max(...switches));
const data = fromMatrix(x, y, { task: "classification" });

interface Stumps {
  readonly tree: number;
  readonly votes: readonly { readonly trees: number; readonly error: number }[];
  readonly repeats: number;
}

/** Scores one tree, and ever larger votes, on a table where each stump finds a different rule. */
export async function stumps(
  { levels, seed }: Record<"levels" | "seed", number>,
  signal: AbortSignal,
): Promise<Stumps> {
  const tree = decisionTree({ maxDepth: levels });
  const repeats = 10;
  const votes = [];
  for (const trees of [1, 3, 5, 11, 21, 51, 101]) {
    const vote = bagging(tree, { nEstimators: trees, voting: "majority", outOfBag: false });
    const errors: number[] = [];
    for (let repeat = 0; repeat < repeats; repeat++) {
      errors.push(
        evaluate(await vote.fit(data, { seed: `${seed}/${repeat}`, signal }), data).error,
      );
    }
    votes.push({ trees, error: mean(errors) });
  }
  return { tree: evaluate(await tree.fit(data, { seed }), data).error, votes, repeats };
}
