// Makes leaves of the tips, and adds them to the scores and residuals. A leaf is a Newton step for
// all the training rows in it, and not only the sampled ones, whose luck chose its splits.
import { clear, reserve } from "../basics/memory";
import { classCount } from "../data/targets";
import { targetUnit, weightUnit } from "../settings";
import { writeValueLeaf } from "../tree/output";
import { curvatureOf, findResiduals, stepOf } from "./loss";
import { placeCount, placeWeights, residuals, scores, trainCount } from "./rows";
import { damping } from "./sample";
import { mostTips, nodeOf, placeTips, tipCount } from "./tips";

/** Four f64 per tip: the sums of its weighted residuals and curvatures, its weight and its step. */
let leaves: usize = 0;
const CURVATURE = 8;
const WEIGHT = 16;
const STEP = 24;

/** For regression, the adjusted R² of the last tree's leaf means on the residuals that it was fitted to. */
export let explainedFraction: f64 = 0;

export function reserveValueLeaves(): void {
  leaves = reserve(mostTips(), 32);
}

export function addValueLeaves(): void {
  const first = leaves;
  const tips = placeTips;
  const isCurved = classCount > 0;
  clear(first, tipCount << 5);
  const misses = residuals;
  const weights = placeWeights;
  let squaredResiduals = 0.0;
  for (let place = 0, end = trainCount; place < end; place++) {
    const leaf = first + (usize(load<u16>(tips + (place << 1))) << 5);
    const residual = load<f32>(misses + (place << 2));
    const weight = load<f64>(weights + (place << 3));
    store<f64>(leaf, load<f64>(leaf) + weight * residual);
    store<f64>(leaf, load<f64>(leaf, WEIGHT) + weight, WEIGHT);
    if (isCurved)
      store<f64>(leaf, load<f64>(leaf, CURVATURE) + weight * curvatureOf(residual), CURVATURE);
    else squaredResiduals += weight * residual * residual;
  }

  let totalGain = 0.0;
  for (let tip = 0, leaf = first; tip < tipCount; tip++, leaf += 32) {
    const curvature = isCurved ? load<f64>(leaf, CURVATURE) : load<f64>(leaf, WEIGHT);
    const step = f64(stepOf(load<f64>(leaf), curvature + damping));
    store<f64>(leaf, step, STEP);
    if (curvature > 0) totalGain += (load<f64>(leaf) * load<f64>(leaf)) / curvature;
    writeValueLeaf(nodeOf(tip), step * targetUnit, load<f64>(leaf, WEIGHT) * weightUnit);
  }
  // A leaf costs two degrees of freedom: its mean, and the choice of the split that made it.
  const freeFraction = 1 - (2 * f64(tipCount)) / trainCount;
  const isDefined = squaredResiduals > 0 && freeFraction > 0;
  explainedFraction = isDefined ? 1 - (1 - totalGain / squaredResiduals) / freeFraction : 0;

  const last = tips + (placeCount << 1);
  for (let at = tips, score = scores; at < last; at += 2, score += 8) {
    store<f64>(score, load<f64>(score) + load<f64>(first + (usize(load<u16>(at)) << 5), STEP));
  }
  findResiduals();
}
