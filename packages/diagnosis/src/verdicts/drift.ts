import type { Wording } from "@bagwood/core";
import { en, figure, ja, scoreNames, showExact } from "@bagwood/core/internal/messages";
import { type Standing, scaleOf } from "./standing.ts";

/** Drift is named once it is clearly above 0, and this share of the error. */
const leastShare = 0.2;

/** Names the drift and sizes it, or gives `null` if the later rows show none that matters. */
export function wordDrift(standing: Standing): Wording | null {
  const { time, error, loss } = standing;
  if (!time || time.drift.low <= 0 || time.drift.value < leastShare * error.value) return null;
  const { name, write } = scaleOf(standing);
  const mixed = write(time.mixedError.value);
  const share = figure(`${showExact(100 * Math.min(1, time.drift.value / error.value), 2)}%`);
  return {
    en: en`The data drifts: when time is ignored, the same rows have a ${name} of only ${mixed}, and
      drift makes ${share} of the ${scoreNames[loss]}.`,
    ja: ja`データにドリフトがあります。時点を無視すると同じ行の${name}は ${mixed} にとどまり、
      ${scoreNames[loss]}の ${share} はドリフトによるものです。`,
  };
}
