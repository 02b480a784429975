import { gather } from "../../data/table.ts";
import { countBelow } from "../../math/count-below.ts";
import { mean, sum } from "../../math/moments.ts";
import { weightedQuantiles } from "../../math/weighted-quantiles.ts";
import { residual } from "../residual.ts";
import type { Outcomes } from "../scores.ts";

/** How predicted numbers lie beside the actual ones. A residual is the actual minus the predicted. */
export interface NumberPictures {
  /** Tells these from the pictures of classes. */
  readonly task: "regression";
  /** Up to 20 groups of about equal weight, by rising prediction. */
  readonly bins: readonly {
    /** The group's mean prediction. */
    readonly predicted: number;
    /** Its mean target. */
    readonly actual: number;
    /** `predicted` plus the 10th percentile of its residuals. */
    readonly low: number;
    /** The same with the 90th. */
    readonly high: number;
  }[];
  /**
   * A histogram that is centred on 0 and spans 99% of the residuals. The outer bars also hold
   * whatever lies beyond them. It is empty if every residual is 0.
   */
  readonly residuals: readonly {
    readonly from: number;
    readonly to: number;
    readonly share: number;
  }[];
}

const mostBins = 20;

/** Fewer rows than this give no percentiles to speak of. */
const leastRowsPerBin = 10;

export function pictureNumbers({ targets, outputs, weights }: Outcomes): NumberPictures {
  const residuals = targets.map((target, row) => 0 - residual(outputs[row]!, target));
  const count = Math.min(mostBins, Math.ceil(targets.length / leastRowsPerBin));
  const shares = Array.from({ length: count - 1 }, (_, k) => (k + 1) / count);
  const cuts = weightedQuantiles(outputs, weights, shares);
  const groups = Array.from({ length: count }, (): number[] => []);
  for (let row = 0; row < outputs.length; row++) groups[countBelow(cuts, outputs[row]!)]!.push(row);

  const bins = groups
    .filter((rows) => rows.length > 0)
    .map((rows) => {
      const own = weights && gather(weights, rows);
      const predicted = mean(gather(outputs, rows), own);
      const [low, high] = weightedQuantiles(gather(residuals, rows), own, [0.1, 0.9]);
      return {
        predicted,
        actual: mean(gather(targets, rows), own),
        low: predicted + low!,
        high: predicted + high!,
      };
    });
  return { task: "regression", bins, residuals: histogram(residuals, weights) };
}

function histogram(
  residuals: Float64Array,
  weights: Float64Array | null,
): NumberPictures["residuals"] {
  const [most, all] = weightedQuantiles(residuals.map(Math.abs), weights, [0.99, 1]);
  const reach = most || all!;
  if (reach === 0) return [];
  // An odd number of bars, so that one is centred on 0.
  const side = Math.min(15, Math.ceil(Math.sqrt(residuals.length) / 2));
  const width = reach / (side + 0.5);
  const totals = new Float64Array(2 * side + 1);
  for (let row = 0; row < residuals.length; row++) {
    const bar = Math.max(-side, Math.min(side, Math.round(residuals[row]! / width)));
    totals[side + bar]! += weights?.[row] ?? 1;
  }
  const total = sum(totals);
  return Array.from(totals, (weight, k) => ({
    from: (k - side - 0.5) * width,
    to: (k - side + 0.5) * width,
    share: weight / total,
  }));
}
