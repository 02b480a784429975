import type { Dataset } from "../data/dataset.ts";
import { InputError } from "../messages/errors.ts";
import { column, en, figure, ja } from "../messages/wording.ts";

/** Doubles reach 10^±308. The rest is room for sums, weights, and errors far below the targets. */
const usableExponent = 240;

/**
 * Refuses numeric targets whose errors would overflow, or vanish to a false 0.
 *
 * @param power - 2 for squared errors, and 4 for their standard errors too.
 */
export function checkMagnitude(
  { task, target, targets }: Pick<Dataset, "task" | "target" | "targets">,
  power: 2 | 4,
): void {
  if (task !== "regression") return;
  const largest = targets.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const exponent = usableExponent / power;
  if (largest === 0 || Math.abs(Math.log10(largest)) <= exponent) return;
  const [size, least, most] = [largest.toExponential(0), `1e-${exponent}`, `1e+${exponent}`].map(
    figure,
  );
  throw new InputError("invalid-value", {
    en: en`The largest value of ${column(target)} is about ${size}, and its errors are too
      ${largest > 1 ? "large" : "small"} to square. Change its unit, so that it is between ${least}
      and ${most}.`,
    ja: ja`${column(target)} の最大の値は約 ${size} で、誤差が${largest > 1 ? "大き" : "小さ"}すぎて
      二乗できません。${least} から ${most} の間になるように単位を変えてください。`,
  });
}
