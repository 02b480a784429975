import { rowsOf, shuffled, unitsOf } from "@bagwood/bootstrap/internal";
import type { Dataset, Learner } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { runJobs } from "@bagwood/core/internal/execution";
import { randomStream } from "@bagwood/core/internal/math";
import { foldTask } from "@bagwood/ensemble/internal";
import type { Step } from "../inquiry/agenda.ts";
import { timeless } from "../inquiry/design.ts";
import { ensembleOf, forestOf, scaled } from "../inquiry/forest.ts";
import type { Scoring } from "../inquiry/inquiry.ts";
import { costOfFit } from "../inquiry/learners.ts";

/** Each row's squared error (or Brier score) in two parts, each unbiased. NaN if it took no part. */
export interface RowTerms {
  /** Between training sets. */
  readonly variance: Float64Array;
  readonly biasPlusNoise: Float64Array;
}

/** Which rows {@link measureRowTerms} uses. */
interface Sampling {
  /** About the most rows that take part. */
  readonly mostRows?: number;
  /** The share of each third that is trained on. */
  readonly share?: number;
}

/** More trees than this change the terms by too little to wait for. */
const mostTrees = 100;

/**
 * Splits each row's error for the price of one fit. The table is cut into thirds and a model is
 * fitted to each, so that every row has two that did not see it, h₁ and h₂. Then (h₁ − h₂)²/2 is
 * its variance, and (h₁ − y)(h₂ − y) its bias² + noise.
 */
export function measureRowTerms(
  scoring: Scoring,
  learner: Learner,
  { mostRows = Infinity, share = 1 }: Sampling = {},
): Step<RowTerms> {
  const data = timeless(scoring.data);
  const taken = Math.min(1, mostRows / data.rowCount);
  const fitted = forThirds(learner, data, (taken * share) / 3);
  return {
    cost: costOfFit(learner) * taken * share,
    fits: 3,
    async run(context) {
      const path = `${context.path}/thirds`;
      const all = shuffled(unitsOf(data), randomStream(path));
      const units = all.slice(0, Math.max(3, Math.ceil(taken * all.length)));
      const work = [0, 1, 2].map((k) => {
        const own = units.filter((_, i) => i % 3 === k);
        const train = rowsOf(own.slice(0, Math.ceil(share * own.length)));
        const params = { train, test: rowsOf(units.filter((_, i) => i % 3 !== k)) };
        return { learner: fitted, datasets: [data], path: `${path}/${k}`, params };
      });
      const tally = new PairTally(data);
      let k = 0;
      for await (const { outputs } of runJobs(foldTask, work, context, context.checkpoint)) {
        tally.add(work[k++]!.params.test, outputs);
        context.onProgress?.({ completed: k, total: work.length });
      }
      return { variance: tally.variance, biasPlusNoise: tally.biasPlusNoise };
    },
  };
}

function forThirds(learner: Learner, data: Dataset, share: number): Learner {
  const forest = forestOf(learner, data);
  if (!forest) return learner;
  const nEstimators = Math.min(mostTrees, forest.options.nEstimators);
  return ensembleOf(scaled(forest, share)).with({ nEstimators });
}

/** Keeps each row's first misses until its second come. */
class PairTally implements RowTerms {
  readonly variance: Float64Array;
  readonly biasPlusNoise: Float64Array;
  readonly #data: Dataset;
  readonly #firstMisses: Float64Array;

  constructor(data: Dataset) {
    this.#data = data;
    this.variance = new Float64Array(data.rowCount).fill(NaN);
    this.biasPlusNoise = this.variance.slice();
    this.#firstMisses = new Float64Array(data.rowCount * outputWidth(data)).fill(NaN);
  }

  add(rows: Int32Array, outputs: Float64Array): void {
    const { task, targets } = this.#data;
    const width = outputWidth(this.#data);
    for (const [i, row] of rows.entries()) {
      let [variance, product] = [0, 0];
      for (let k = 0; k < width; k++) {
        const truth = task === "regression" ? targets[row]! : Number(targets[row] === k);
        const [first, miss] = [
          this.#firstMisses[row * width + k]!,
          outputs[i * width + k]! - truth,
        ];
        variance += (first - miss) ** 2 / 2;
        product += first * miss;
        this.#firstMisses[row * width + k] = miss;
      }
      // Both are NaN the first time.
      [this.variance[row], this.biasPlusNoise[row]] = [variance, product];
    }
  }
}
