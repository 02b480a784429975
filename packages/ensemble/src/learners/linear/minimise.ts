import type { Checkpoint } from "@bagwood/core";

/** A smooth convex function that is never negative. */
export interface Objective {
  /** Returns the value at a point, and writes the gradient. */
  evaluate(point: Float64Array, gradient: Float64Array): number;
  /** Guesses the Hessian: at the point last evaluated if `afresh`, and otherwise as is cheapest. */
  preconditioner(afresh: boolean): Preconditioner;
}

/** Multiplies a vector, in place, by the inverse of a guess at the Hessian. */
export type Preconditioner = (vector: Float64Array) => void;

/** One step taken, and the change in the gradient along it. */
interface Step {
  readonly move: Float64Array;
  readonly change: Float64Array;
  readonly curvature: number;
}

const stepsRemembered = 12;
/** A search that is still going after so many steps has left its guess at the Hessian behind. */
const freshStarts = [6, 20, 60];
/** Guards against a cycle in rounding. An ill-conditioned wide table takes over a thousand steps. */
const maxSteps = 20_000;
const shortestStep = 1e-10;
/** Armijo's rule: a step must gain this share of what the slope promises. */
const leastGain = 1e-4;

/**
 * Finds the least point by L-BFGS. It stops once the next step promises less than `tolerance`
 * times the value.
 *
 * @see Nocedal and Wright (2006), Numerical Optimization, algorithm 7.4.
 */
export async function minimise(
  objective: Objective,
  start: Float64Array,
  tolerance: number,
  checkpoint: Checkpoint,
): Promise<Float64Array> {
  let point = start;
  let gradient = new Float64Array(start.length);
  let value = objective.evaluate(point, gradient);
  let precondition = objective.preconditioner(false);
  let steps: Step[] = [];
  for (let taken = 0; taken < maxSteps; taken++) {
    await checkpoint();
    if (freshStarts.includes(taken)) [precondition, steps] = [objective.preconditioner(true), []];
    const uphill = newtonStep(precondition, gradient, steps);
    const promise = dot(uphill, gradient);
    if (!(promise > tolerance * value)) break;

    const nextGradient = new Float64Array(start.length);
    let [next, nextValue, length] = [point, Infinity, 2];
    while (!(nextValue <= value - leastGain * length * promise)) {
      length /= 2;
      if (length < shortestStep) return point;
      next = addTo(point.slice(), -length, uphill);
      nextValue = objective.evaluate(next, nextGradient);
    }
    const move = addTo(next.slice(), -1, point);
    const change = addTo(nextGradient.slice(), -1, gradient);
    const curvature = dot(move, change);
    if (curvature > 0) steps.push({ move, change, curvature });
    if (steps.length > stepsRemembered) steps.shift();
    [point, gradient, value] = [next, nextGradient, nextValue];
  }
  return point;
}

/** The gradient times the inverse Hessian that the remembered steps imply. */
function newtonStep(
  precondition: Preconditioner,
  gradient: Float64Array,
  steps: Step[],
): Float64Array {
  const vector = gradient.slice();
  const shares = steps.toReversed().map(({ move, change, curvature }) => {
    const share = dot(move, vector) / curvature;
    addTo(vector, -share, change);
    return share;
  });
  precondition(vector);
  const last = steps.at(-1);
  if (last) {
    const guess = last.change.slice();
    precondition(guess);
    const scale = last.curvature / dot(last.change, guess);
    for (let i = 0; i < vector.length; i++) vector[i]! *= scale;
  }
  for (const { move, change, curvature } of steps) {
    addTo(vector, shares.pop()! - dot(change, vector) / curvature, move);
  }
  return vector;
}

function dot(a: Float64Array, b: Float64Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i]! * b[i]!;
  return total;
}

function addTo(vector: Float64Array, times: number, other: Float64Array): Float64Array {
  for (let i = 0; i < vector.length; i++) vector[i]! += times * other[i]!;
  return vector;
}
