import { resamples } from "@bagwood/bootstrap";
import { mean } from "@bagwood/core/internal/math";
import { bumps } from "@bagwood/datasets";
import { fromMatrix } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";

type Sides = Readonly<Record<"trees" | "members" | "disagreement" | "average", number>>;

interface Identity {
  readonly steps: readonly Sides[];
  readonly trainSize: number;
  readonly testSize: number;
}

const counts = [1, 2, 3, 5, 10, 20, 50];

/** Bags trees by hand, and measures each term of the bagging identity on its own. */
export async function identity(
  { levels, seed }: Record<"levels" | "seed", number>,
  signal: AbortSignal,
): Promise<Identity> {
  const data = bumps({ noise: 0.3 }).draw(50, { seed });
  const test = bumps({ noise: 0.3 }).draw(2000, { seed: `${seed}/test` });
  const rows = Array.from(data.targets, (y, row) => ({ x: [data.columns[0]![row]!], y }));

  const fits: Float64Array[] = [];
  for (const { sample } of resamples(rows, { count: counts.at(-1)!, seed })) {
    const bag = fromMatrix(
      sample.map(({ x }) => x),
      sample.map(({ y }) => y),
    );
    const tree = await decisionTree({ maxDepth: levels }).fit(bag, { signal });
    fits.push(tree.outputs(test));
  }

  const distance = (a: Float64Array, b: Float64Array): number =>
    mean(a.map((value, row) => (value - b[row]!) ** 2));
  const steps = counts.map((trees) => {
    const members = fits.slice(0, trees);
    const average = test.targets.map((_, row) => mean(members.map((fit) => fit[row]!)));
    return {
      trees,
      members: mean(members.map((fit) => distance(fit, test.targets))),
      disagreement: mean(members.map((fit) => distance(fit, average))),
      average: distance(average, test.targets),
    };
  });
  return { steps, trainSize: data.rowCount, testSize: test.rowCount };
}
