import { runsInTime } from "@bagwood/bootstrap/internal";
import { type Dataset, type LeftOut, type RunContext, selectRows } from "@bagwood/core";
import { gather, indices } from "@bagwood/core/internal/data";
import { mean, randomOrder, randomStream, weightedQuantiles } from "@bagwood/core/internal/math";
import { residual } from "@bagwood/core/internal/scores";
import { decisionTree } from "@bagwood/tree";
import { type Grown, growEnsemble } from "../../learners/bagging/grow-ensemble.ts";
import { isTree } from "../../learners/bagging/member.ts";
import { assignTimeBlocks } from "./clusters.ts";
import { measureDependence } from "./residual-dependence.ts";
import { type Band, clampToBounds, type Spread, sizeFrom, spreadSchema } from "./spread.ts";
import { lowerTail } from "./tails.ts";
import { findTargetBounds } from "./target-bounds.ts";

/** With fewer rows, one width for all is the best that can be measured. */
const leastRows = 60;
/** More rows than this add little, and would slow every fit of a large table. */
const mostRows = 50_000;
/** A miss on one side says this much about the other, which steadies both. */
const otherSide = 0.4;
/** A band's 5% tails are then placed to within a point. */
const rowsPerBand = 500;
const mostBands = 10;
const timeBlockCount = 10;

/** How a model differs from the fits that predicted its left-out rows. */
export interface SpreadSettings {
  /** Its error over theirs. Out of bag, a row has only a third of the members. @defaultValue 1 */
  readonly errorRatio?: number;
  /** If it has few trees, so does its spread, or that would take longer than the model. */
  readonly nEstimators?: number;
}

/**
 * Learns the size of the left-out residuals on each side with a small forest, and then calibrates
 * it: each residual is divided by the size given by the trees that left its row out.
 *
 * @see Lei, G'Sell, Rinaldo, Tibshirani and Wasserman (2018), on locally weighted conformal bands.
 */
export async function fitSpread(
  data: Dataset,
  leftOut: LeftOut,
  context: RunContext,
  { errorRatio = 1, nEstimators = 100 }: SpreadSettings = {},
): Promise<Spread> {
  const bounds = findTargetBounds(data, leftOut);
  const path = `${context.path}/spread`;
  const rows = sampleOf(leftOut.rows, path);
  const { columns, targets, weights, groups, times } = selectRows(data, rows);
  const predictions = gather(leftOut.outputs, rows);
  const residuals = targets.map(
    (target, i) => 0 - residual(clampToBounds(bounds, predictions[i]!), target),
  );
  const adjustments = {
    ...bounds,
    hasTestedBounds: true,
    ...measureDependence(data, rows, residuals),
  };
  const constant = { treesBelow: [], treesAbove: [], unit: 1, bands: [], ...adjustments };
  const unit = mean(residuals.map(Math.abs));
  if (rows.length < leastRows || !(unit > 0)) return constant;

  // A row's size does not depend on its weight, and without weights every row is left out often.
  const table = {
    ...spreadSchema(data),
    rowCount: rows.length,
    columns: [...columns, predictions],
    weights: null,
    // Adjacent residuals are correlated, so a row's neighbors must be left out with it.
    groups: runsInTime(data) ? assignTimeBlocks(times!, timeBlockCount) : groups,
  };
  const treeCount = Math.min(30, Math.max(5, Math.round(0.3 * nEstimators)));
  const growSide = (sign: number): Promise<Grown> => {
    const squares = residuals.map((one) => ((sign * one > 0 ? one : otherSide * one) / unit) ** 2);
    return growSizes({ ...table, targets: squares }, treeCount, { ...context, path });
  };
  const [below, above] = [await growSide(-1), await growSide(1)];

  // The two forests share a path, so they left out the same rows.
  const scored = below.tally!.rows();
  if (scored.length < leastRows / 2) return constant;
  const [squaresBelow, squaresAbove] = [below, above].map(({ tally }) => tally!.means(scored));
  const ratios = gather(residuals, scored).map(
    (one, i) => one / unit / sizeFrom((one > 0 ? squaresAbove : squaresBelow)![i]!),
  );
  return {
    treesBelow: below.members.filter(isTree),
    treesAbove: above.members.filter(isTree),
    unit: unit * Math.sqrt(errorRatio),
    bands: bandsOf(gather(predictions, scored), ratios, weights && gather(weights, scored)),
    ...adjustments,
  };
}

function sampleOf(rows: Int32Array, path: string): Int32Array {
  if (rows.length <= mostRows) return rows;
  const chosen = randomOrder(randomStream(`${path}/rows`), rows.length).subarray(0, mostRows);
  return chosen.map((i) => rows[i]!).sort();
}

/** Small samples make the trees cheap, and leave each row out of most of them. */
function growSizes(data: Dataset, nEstimators: number, context: RunContext): Promise<Grown> {
  const { path, executor, signal, checkpoint } = context;
  const base = decisionTree({
    minSamplesLeaf: Math.max(8, Math.round(data.rowCount / 3000)),
    maxFeatures: Math.ceil(data.features.length / 2),
  });
  const options = { nEstimators, sampleSize: { fraction: 0.4 } };
  return growEnsemble({ base, data, options, path }, { executor, signal }, checkpoint);
}

/** Cuts the rows into bands of about equal number. Equal predictions stay together. */
function bandsOf(
  predictions: Float64Array,
  ratios: Float64Array,
  weights: Float64Array | null,
): Band[] {
  const count = Math.min(mostBands, Math.floor(ratios.length / rowsPerBand));
  const shares = Array.from({ length: count - 1 }, (_, k) => (k + 1) / count);
  const bands: Band[] = [];
  let rest = indices(ratios.length);
  for (const upTo of [...weightedQuantiles(predictions, null, shares), Infinity]) {
    const inside = rest.filter((i) => predictions[i]! <= upTo);
    const isTooFew = Math.min(inside.length, rest.length - inside.length) < rowsPerBand / 2;
    if (isTooFew && upTo !== Infinity) continue;
    rest = rest.filter((i) => predictions[i]! > upTo);
    const [values, ownWeights] = [gather(ratios, inside), weights && gather(weights, inside)];
    const tailOf = (sign: number): number[] =>
      lowerTail(
        values.map((ratio) => sign * ratio),
        ownWeights,
      ).map(Math.fround);
    bands.push({ upTo, below: tailOf(1), above: tailOf(-1) });
  }
  return bands;
}
