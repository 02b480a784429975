import type { Dataset, Label, LeftOut, Scores, Warning } from "@bagwood/core";
import { gather, outputWidth } from "@bagwood/core/internal/data";
import { chooseClasses } from "@bagwood/core/internal/learners";
import { mean, sum } from "@bagwood/core/internal/math";
import { en, figure, ja, showPercent, warning } from "@bagwood/core/internal/messages";
import { countWins, type Outcomes, score } from "@bagwood/core/internal/scores";
import { leastLargeSet, lookAlikes } from "./look-alikes.ts";

/** Some rows' left-out predictions, beside their targets. */
export function outcomesOf(
  data: Dataset,
  { outputs: all, threshold }: Pick<LeftOut, "outputs" | "threshold">,
  rows: ArrayLike<number>,
): Outcomes {
  const width = outputWidth(data);
  // As many different rows as the table has are the whole of it, in order.
  const outputs = rows.length === data.rowCount ? all : new Float64Array(rows.length * width);
  for (let i = 0; outputs !== all && i < rows.length; i++) {
    for (let k = 0; k < width; k++) outputs[i * width + k] = all[rows[i]! * width + k]!;
  }
  return {
    targets: gather(data.targets, rows),
    weights: data.weights && gather(data.weights, rows),
    outputs,
    chosen: data.task === "regression" ? [] : chooseClasses(outputs, width, threshold),
  };
}

/**
 * Scores left-out predictions, of at least one row. Leaving a row out makes its own class rarer
 * among the rows like it: the AUC is corrected for that, and so is the error rate if it suffers.
 */
export function scoreLeftOut<Y extends Label>(
  data: Dataset<unknown, Y>,
  leftOut: LeftOut,
): { scores: Scores<Y>; warnings: Warning[] } {
  const outcomes = outcomesOf(data, leftOut, leftOut.rows);
  const scores = score(data, outcomes);
  if (scores.task === "regression" || scores.auc === null || leftOut.method === "forward") {
    return { scores, warnings: [] };
  }
  const supports = scores.byClass.map(({ support }) => support);
  const total = sum(supports);
  const present = [...supports.keys()].filter((code) => supports[code]! > 0);
  const tiedRowSets = lookAlikes(data, leftOut.rows);
  const mixed = tiedRowSets.map((rows) => outcomesOf(data, leftOut, rows));

  // No one model can rank look-alikes, so each pair of them is a tie.
  const amongLookAlikes = winsWithin(mixed, supports.length, total);
  const lostToTies = present.map((code) => {
    const { wins, pairs } = amongLookAlikes[code]!;
    const share = supports[code]! / total;
    return (pairs / 2 - wins) / (share * (1 - share));
  });
  // The rows of one fold were ranked by one model, which saw none of them.
  const folds = (leftOut.folds ?? []).map((rows) => outcomesOf(data, leftOut, rows));
  const inFolds = winsWithin(folds, supports.length, total);
  const byFolds = mean(present.map((code) => inFolds[code]!.wins / inFolds[code]!.pairs)) || 0;

  // Each of these mends a part of the same bias, which is never upward.
  const bias = Math.max(0, mean(lostToTies), leftOut.aucBias ?? 0, byFolds - scores.auc);
  const auc = Math.min(1, scores.auc + bias);
  const warnings = tieWarnings(mixed, total, scores);
  if (warnings.length === 0) return { scores: { ...scores, auc }, warnings };
  const chosen = decoupleTiedPredictions(data, leftOut, tiedRowSets);
  const corrected = score(data, { ...outcomes, chosen });
  return { scores: { ...corrected, auc } as Scores<Y>, warnings };
}

/**
 * Returns the predicted class of each scored row. Within each large set of rows with equal features,
 * every class gets the same mix of the set's predictions, since no model can tell those rows apart.
 */
function decoupleTiedPredictions(
  data: Dataset,
  { rows, outputs, threshold }: LeftOut,
  tiedRowSets: readonly (readonly number[])[],
): Int32Array {
  const predictedClasses = Int32Array.from(chooseClasses(outputs, outputWidth(data), threshold));
  for (const tiedRows of tiedRowSets.filter(({ length }) => length >= leastLargeSet)) {
    const sorted = Int32Array.from(tiedRows, (row) => predictedClasses[row]!).sort();
    for (const code of new Set(tiedRows.map((row) => data.targets[row]))) {
      const classRows = tiedRows.filter((row) => data.targets[row] === code);
      for (const [i, row] of classRows.entries()) {
        predictedClasses[row] = sorted[Math.floor(((i + 0.5) * sorted.length) / classRows.length)]!;
      }
    }
  }
  return rows.map((row) => predictedClasses[row]!);
}

/** For each class, the pairs that lie within one block, as shares of all pairs of rows. */
function winsWithin(
  blocks: readonly Outcomes[],
  classCount: number,
  totalWeight: number,
): { wins: number; pairs: number }[] {
  const totals = Array.from({ length: classCount }, () => ({ wins: 0, pairs: 0 }));
  for (const block of blocks) {
    for (const code of new Set(block.targets)) {
      const { wins, pairs } = countWins(block, code, totalWeight);
      totals[code]!.wins += wins;
      totals[code]!.pairs += pairs;
    }
  }
  return totals;
}

/** Where classes tie among look-alikes, each row left out is outvoted, and so is called wrongly. */
function tieWarnings(
  mixed: readonly Outcomes[],
  totalWeight: number,
  { rowCount }: Scores,
): Warning[] {
  const large = mixed.filter(({ targets }) => targets.length >= leastLargeSet);
  const excess = sum(large.map(mistakesBeyondChance)) / totalWeight;
  // 1/√n is at least two standard errors of any error rate.
  if (!(excess > 1 / Math.sqrt(rowCount))) return [];
  const size = figure(showPercent(excess, 0));
  return [
    warning("leave-out-bias", {
      en: en`Classes are tied among rows with the same features, so leaving a row out makes its own
        class lose. That would count about ${size} of the rows as mistakes that the model would not make.
        The confusion matrix and its error rate are corrected; per-row predictions and losses are not.`,
      ja: ja`特徴量が同じ行の間でクラスが拮抗しているため、1 行を除くとその行のクラスが負けます。
        そのままでは、約 ${size} の行が、実際には起きない誤りとして数えられます。
        混同行列とその誤分類率は補正済みですが、行ごとの予測と損失は補正していません。`,
    }),
  ];
}

/** The weight of the mistakes, less what the same predictions would get wrong in any order. */
function mistakesBeyondChance({ targets, weights, chosen }: Outcomes): number {
  const total = weights ? sum(weights) : targets.length;
  const shares = new Map<number, number>();
  for (const [i, code] of targets.entries()) {
    shares.set(code, (shares.get(code) ?? 0) + (weights?.[i] ?? 1) / total);
  }
  const excess = targets.map((code, i) => (shares.get(chosen[i]!) ?? 0) - +(chosen[i] === code));
  return total * mean(excess, weights);
}
