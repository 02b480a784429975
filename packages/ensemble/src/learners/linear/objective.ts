import { exp, log } from "@bagwood/core/internal/math";
import type { SparseRows } from "./design.ts";
import { Hessian, jointColumns } from "./hessian.ts";
import type { Objective, Preconditioner } from "./minimise.ts";

/** A loss, as a function of one row's scores. */
export interface Family {
  readonly link?: "logistic" | "softmax";
  /** How many scores a row has. */
  readonly width: number;
  /** Returns the loss, and replaces the scores by its derivatives. */
  loss(scores: Float64Array, target: number): number;
}

/** Half the squared error for numbers, or log loss for this many classes. */
export function familyOf(classCount: number): Family {
  if (classCount === 0) return { width: 1, loss: halfSquare };
  if (classCount === 2) return { link: "logistic", width: 1, loss: logisticLoss };
  return { link: "softmax", width: classCount, loss: softmaxLoss };
}

function halfSquare(scores: Float64Array, target: number): number {
  const miss = scores[0]! - target;
  scores[0] = miss;
  return (miss * miss) / 2;
}

function logisticLoss(scores: Float64Array, target: number): number {
  const score = scores[0]!;
  const odds = exp(-Math.abs(score));
  scores[0] = (score > 0 ? 1 : odds) / (1 + odds) - target;
  return log(1 + odds) + Math.max(score, 0) - target * score;
}

function softmaxLoss(scores: Float64Array, target: number): number {
  let [largest, total] = [-Infinity, 0];
  for (let k = 0; k < scores.length; k++) largest = Math.max(largest, scores[k]!);
  const shortfall = largest - scores[target]!;
  for (let k = 0; k < scores.length; k++) {
    scores[k] = exp(scores[k]! - largest);
    total += scores[k]!;
  }
  for (let k = 0; k < scores.length; k++) scores[k]! /= total;
  scores[target]! -= 1;
  return log(total) + shortfall;
}

/** Rows to fit. Coefficients come in one run of all the columns for each score. */
export interface Problem {
  readonly rows: SparseRows;
  readonly targets: Float64Array;
  readonly weights: Float64Array;
  readonly family: Family;
}

/** Keeps the intercept finite where the rows lack a class. */
const interceptPenalty = 1e-6;
/** These keep the factoring of all the Hessians to some milliseconds. */
const [mostJointColumns, mostJointCells] = [128, 65_536];

/** Returns, for any penalty, `Σ weight · loss + penalty · Σ coefficient² / 2` without the intercept. */
export function penalisedLoss(problem: Problem, count: number): (penalty: number) => Objective {
  const { rows, targets, weights, family } = problem;
  const { starts, columns, values } = rows;
  const { width } = family;
  const scores = new Float64Array(width);
  const slopes = new Float64Array(targets.length * width);
  const mostJoint = Math.min(mostJointColumns, Math.floor(Math.sqrt(mostJointCells / width)));
  const joint = jointColumns(rows, count, mostJoint);
  let hessians: Hessian[] | undefined;

  return (penalty) => {
    const penalties = new Float64Array(count).fill(penalty).fill(interceptPenalty, 0, 1);
    return {
      evaluate(coefficients, gradient) {
        let value = 0;
        for (let i = 0; i < gradient.length; i++) {
          gradient[i] = penalties[i % count]! * coefficients[i]!;
          value += (gradient[i]! * coefficients[i]!) / 2;
        }
        for (let row = 0; row < targets.length; row++) {
          scoreRow(rows, row, coefficients, scores);
          value += weights[row]! * family.loss(scores, targets[row]!);
          const [start, end] = [starts[row]!, starts[row + 1]!];
          for (let k = 0, run = 0; k < width; k++, run += count) {
            slopes[row * width + k] = scores[k]!;
            const slope = weights[row]! * scores[k]!;
            for (let at = start; at < end; at++)
              gradient[run + columns[at]!]! += slope * values[at]!;
          }
        }
        return value;
      },
      preconditioner(afresh) {
        // Squared error has the same Hessian everywhere.
        if (!hessians || (afresh && family.link))
          hessians = hessiansAt(problem, slopes, joint, count);
        return solveEach(hessians.map((hessian) => hessian.solver(penalties)));
      },
    };
  };
}

/** With many classes, each one's Hessian is guessed from about this many rows. */
const rowsPerHessian = 1000;

function hessiansAt(
  { rows, weights, family: { link, width } }: Problem,
  slopes: Float64Array,
  joint: Int32Array,
  count: number,
): Hessian[] {
  const hessians = Array.from({ length: width }, () => new Hessian(joint, count));
  const stride = Math.max(1, Math.min(width, Math.floor(weights.length / rowsPerHessian)));
  for (let row = 0; row < weights.length; row++) {
    for (let k = row % stride; k < width; k += stride) {
      // A slope is p or p − 1, and log loss has the curvature p(1 − p).
      const miss = Math.abs(slopes[row * width + k]!);
      const curvature = link ? miss * (1 - miss) : 1;
      hessians[k]!.addRow(rows, row, stride * weights[row]! * curvature);
    }
  }
  return hessians;
}

/** Adding the same to every class's score changes nothing, so no step goes that way. */
function solveEach(solvers: readonly Preconditioner[]): Preconditioner {
  const width = solvers.length;
  return (vector) => {
    const count = vector.length / width;
    for (const [k, solve] of solvers.entries()) solve(vector.subarray(k * count, (k + 1) * count));
    for (let column = 0; width > 1 && column < count; column++) {
      let total = 0;
      for (let at = column; at < vector.length; at += count) total += vector[at]!;
      for (let at = column; at < vector.length; at += count) vector[at]! -= total / width;
    }
  };
}

/** The weighted sum of squared errors, or of Brier scores: each is the loss's slope, squared. */
export function squaredErrors(problem: Problem, coefficients: Float64Array): number {
  const { rows, targets, weights, family } = problem;
  const scores = new Float64Array(family.width);
  let total = 0;
  for (let row = 0; row < targets.length; row++) {
    scoreRow(rows, row, coefficients, scores);
    family.loss(scores, targets[row]!);
    for (const slope of scores) total += weights[row]! * slope * slope;
  }
  return total;
}

function scoreRow(
  { starts, columns, values }: SparseRows,
  row: number,
  coefficients: Float64Array,
  scores: Float64Array,
): void {
  const count = coefficients.length / scores.length;
  const end = starts[row + 1]!;
  for (let k = 0, run = 0; k < scores.length; k++, run += count) {
    let score = 0;
    for (let at = starts[row]!; at < end; at++) {
      score += values[at]! * coefficients[run + columns[at]!]!;
    }
    scores[k] = score;
  }
}
