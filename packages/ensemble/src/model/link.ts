import { logistic, softmax } from "@bagwood/core/internal/math";

/**
 * How raw scores become probabilities. With two classes, one score is the second class's log-odds
 * (`"logistic"`), or its probability before it is clipped to [0, 1] (`"clip"`).
 */
export type Link = "logistic" | "clip" | "softmax";

/** The number of raw scores per row that `link` turns into `outputCount` outputs. */
export function getScoreCount(link: Link, outputCount: number): number {
  return link === "softmax" ? outputCount : 1;
}

/** Turns rows of `scoreCount` raw scores into outputs. It may overwrite `scores`. */
export function applyLink(scores: Float64Array, scoreCount: number, link?: Link): Float64Array {
  if (!link) return scores;
  if (link === "softmax") return softmax(scores, scoreCount);
  const outputs = new Float64Array(2 * scores.length);
  for (let row = 0; row < scores.length; row++) {
    const score = scores[row]!;
    const second = link === "clip" ? Math.min(Math.max(score, 0), 1) : logistic(score);
    outputs[2 * row] = link === "clip" ? 1 - second : logistic(-score);
    outputs[2 * row + 1] = second;
  }
  return outputs;
}
