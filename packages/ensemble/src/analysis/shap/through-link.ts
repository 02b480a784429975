// Shapley values add up on the scale of a score. These carry them to the scale of the output, so
// that they still add up: each is multiplied by the slope of the chord from the base to the row.
// See Shrikumar, Greenside and Kundaje (2017), DeepLIFT's rescale rule.
import { exp, log, softmax, sum } from "@bagwood/core/internal/math";
import type { Link } from "../../model/link.ts";

/** Takes the base, and one row's values feature after feature, and returns the new values. */
export type Carry = (base: Float64Array, values: Float64Array) => Float64Array;

/** The base plus every feature's value. */
function reached(base: Float64Array, values: Float64Array): Float64Array {
  const totals = base.slice();
  for (let i = 0; i < values.length; i++) totals[i % base.length]! += values[i]!;
  return totals;
}

/** Gives output k of a feature the value `own[k] · φₖ − shared[k] · Σₘ own[m] · φₘ`. */
function mix(values: Float64Array, own: Float64Array, shared: Float64Array): Float64Array {
  const mixed = values.map((value, i) => own[i % own.length]! * value);
  for (let start = 0; start < mixed.length; start += own.length) {
    const total = sum(mixed.subarray(start, start + own.length));
    for (let k = 0; k < own.length; k++) mixed[start + k]! -= shared[k]! * total;
  }
  return mixed;
}

/**
 * Let Lₖ = Δpₖ / Δ ln pₖ. As Δ ln pₖ is Δsₖ less a term that all classes share, and the Δpₖ add up
 * to 0, that term is Σ Lₘ Δsₘ / Σ Lₘ. So Δp is exactly linear in Δs.
 */
const throughSoftmax: Carry = (base, values) => {
  const [from, to] = [logSoftmax(base), logSoftmax(reached(base, values))];
  const slopes = from.map((start, k) => {
    const gap = Math.abs(to[k]! - start);
    const shrink = gap < 1e-5 ? 1 - gap / 2 : (1 - exp(-gap)) / gap;
    return exp(Math.max(start, to[k]!)) * shrink;
  });
  const total = sum(slopes);
  return mix(
    values,
    slopes,
    slopes.map((slope) => slope / total),
  );
};

/** Unlike the logarithm of a probability, this is finite however unlikely the class. */
function logSoftmax(scores: Float64Array): Float64Array {
  const top = scores.indexOf(Math.max(...scores));
  const logTop = log(softmax(scores.slice(), scores.length)[top]!);
  return scores.map((score) => score - scores[top]! + logTop);
}

/** One score as two: `first` times it for the first class, and itself for the second. */
function paired(values: Float64Array, first: number): Float64Array {
  return new Float64Array(2 * values.length).map((_, i) => values[i >> 1]! * (i & 1 || first));
}

const throughClip: Carry = (base, values) => {
  const clip = (score: number): number => Math.min(Math.max(score, 0), 1);
  const [from, to] = [base[0]!, reached(base, values)[0]!];
  const slope = from === to ? Number(clip(to) === to) : (clip(to) - clip(from)) / (to - from);
  return paired(
    values.map((value) => slope * value),
    -1,
  );
};

export const throughLink: Record<Link, Carry> = {
  softmax: throughSoftmax,
  logistic: (base, values) => throughSoftmax(paired(base, 0), paired(values, 0)),
  clip: throughClip,
};

/**
 * With T = Σ πₘ qₘ, the corrected probability has T pₖ = πₖ qₖ. Writing a bar for the mean of the
 * two ends, T̄ Δpₖ + p̄ₖ ΔT = πₖ Δqₖ.
 */
export function throughPriors(priors: readonly number[]): Carry {
  return (base, values) => {
    const weighted = (learned: Float64Array) => learned.map((q, k) => q * priors[k]!);
    const [from, to] = [weighted(base), weighted(reached(base, values))];
    const [fromTotal, toTotal] = [sum(from), sum(to)];
    return mix(
      values,
      Float64Array.from(priors, (prior) => (2 * prior) / (fromTotal + toTotal)),
      from.map((start, k) => (start / fromTotal + to[k]! / toTotal) / 2),
    );
  };
}
