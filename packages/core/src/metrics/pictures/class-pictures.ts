import { gather, type Label } from "../../data/table.ts";
import { countBelow } from "../../math/count-below.ts";
import { mean, sum } from "../../math/moments.ts";
import { weightedQuantiles } from "../../math/weighted-quantiles.ts";
import type { Outcomes } from "../scores.ts";

/** Whether predicted probabilities mean what they say, and how well they pick each class out. */
export interface ClassPictures {
  /** Tells these from the pictures of numbers. */
  readonly task: "classification";
  /** How often a class turns up, at each probability that it is given. */
  readonly calibration: {
    /** Of two classes, the rarer. With more it is `null`: each row counts for its likeliest class. */
    readonly label: Label | null;
    /** Those of ten equal steps, from 0 to the highest probability given, that hold any rows. */
    readonly bins: readonly {
      /** The step's mean probability. */
      readonly predicted: number;
      /** The share of its weight that is of the class. */
      readonly actual: number;
      /** The ends of Wilson's 95% interval for that share, which takes the rows as independent. */
      readonly low: number;
      readonly high: number;
    }[];
  };
  /** Of two classes, the rarer. Of more, up to six with the lowest recall. */
  readonly precisionRecall: readonly {
    /** The class that the curve is for. */
    readonly label: Label;
    /** The class's share of the weight, which is the precision of guessing. */
    readonly share: number;
    /** Rows are taken for the class where its probability is at least `threshold`, which falls. */
    readonly points: readonly {
      readonly threshold: number;
      readonly recall: number;
      readonly precision: number;
    }[];
  }[];
}

const mostClasses = 6;
const recallSteps = Array.from({ length: 40 }, (_, k) => k / 40);

export function pictureClasses(classes: readonly Label[], outcomes: Outcomes): ClassPictures {
  const { targets, weights, outputs, chosen } = outcomes;
  const width = classes.length;
  const [supports, found] = [new Float64Array(width), new Float64Array(width)];
  for (let row = 0; row < targets.length; row++) {
    supports[targets[row]!]! += weights?.[row] ?? 1;
    if (chosen[row] === targets[row]) found[targets[row]!]! += weights?.[row] ?? 1;
  }
  const rarer = width === 2 ? Number(supports[1]! <= supports[0]!) : null;
  const shown = [...classes.keys()]
    .filter((code) => supports[code]! > 0 && (rarer ?? code) === code)
    .sort((a, b) => found[a]! / supports[a]! - found[b]! / supports[b]!)
    .slice(0, mostClasses);

  const likeliest = (row: number): number => {
    let best = 0;
    for (let k = 1; k < width; k++)
      if (outputs[row * width + k]! > outputs[row * width + best]!) best = k;
    return best;
  };
  const claims = targets.map((_, row) => rarer ?? likeliest(row));
  return {
    task: "classification",
    calibration: {
      label: rarer === null ? null : classes[rarer]!,
      bins: calibrate(
        claims.map((code, row) => outputs[row * width + code]!),
        claims.map((code, row) => Number(code === targets[row])),
        weights,
      ),
    },
    precisionRecall: shown.map((code) => ({
      label: classes[code]!,
      share: supports[code]! / sum(supports),
      points: tradeOff(
        targets.map((_, row) => outputs[row * width + code]!),
        code,
        outcomes,
      ),
    })),
  };
}

function calibrate(
  probabilities: Float64Array,
  hits: Float64Array,
  weights: Float64Array | null,
): ClassPictures["calibration"]["bins"] {
  const highest = probabilities.reduce((a, b) => Math.max(a, b));
  const cuts = Array.from({ length: 9 }, (_, k) => (highest * (k + 1)) / 10);
  const groups = Array.from({ length: 10 }, (): number[] => []);
  for (let row = 0; row < hits.length; row++)
    groups[countBelow(cuts, probabilities[row]!)]!.push(row);
  return groups
    .filter((rows) => rows.length > 0)
    .map((rows) => {
      const own = weights && gather(weights, rows);
      const actual = mean(gather(hits, rows), own);
      const total = own ? sum(own) : 0;
      // Kish's effective number of rows, (Σw)² / Σw².
      const count = own ? 1 / sum(own.map((weight) => (weight / total) ** 2)) : rows.length;
      const pull = 1.96 ** 2 / count;
      const centre = (actual + pull / 2) / (1 + pull);
      const margin = Math.sqrt(pull * actual * (1 - actual) + pull ** 2 / 4) / (1 + pull);
      const [low, high] = [Math.max(0, centre - margin), Math.min(1, centre + margin)];
      return { predicted: mean(gather(probabilities, rows), own), actual, low, high };
    });
}

/** Thresholds are quantiles of the class's own probabilities, so that recall rises in even steps. */
function tradeOff(
  probabilities: Float64Array,
  code: number,
  { targets, weights }: Outcomes,
): ClassPictures["precisionRecall"][number]["points"] {
  const own = Uint32Array.from(targets.keys()).filter((row) => targets[row] === code);
  const levels = weightedQuantiles(
    gather(probabilities, own),
    weights && gather(weights, own),
    recallSteps,
  );
  const thresholds = [...new Set(levels)].reverse();
  const negated = thresholds.map((threshold) => -threshold);
  // Each row is counted at the first threshold that it reaches.
  const [taken, right] = [0, 1].map(() => new Float64Array(thresholds.length + 1)) as [
    Float64Array,
    Float64Array,
  ];
  for (let row = 0; row < targets.length; row++) {
    const step = countBelow(negated, -probabilities[row]!);
    taken[step]! += weights?.[row] ?? 1;
    if (targets[row] === code) right[step]! += weights?.[row] ?? 1;
  }
  return thresholds.map((threshold, step) => {
    const hits = sum(right.subarray(0, step + 1));
    return {
      threshold,
      recall: hits / sum(right),
      precision: hits / sum(taken.subarray(0, step + 1)),
    };
  });
}
