import type { Feature } from "../data/table.ts";
import type { Estimate } from "../math/estimate.ts";
import { type Format, formatFor, showNumber, showPercent } from "./numbers.ts";
import { type ScoreName, scoreNames } from "./score-names.ts";
import { en, figure, ja, verbatim, type Wording } from "./wording.ts";

const timeUnits = [
  { size: 86_400_000, en: "days", ja: "日" },
  { size: 3_600_000, en: "hours", ja: "時間" },
  { size: 60_000, en: "minutes", ja: "分" },
  { size: 1000, en: "seconds", ja: "秒" },
];

/** The unit that suits a miss of this size, if the target's numbers are milliseconds. */
function unitOf(miss: number, target?: Feature): (Wording & { size: number }) | undefined {
  if (target?.type !== "numeric" || target.dateFormat === undefined) return undefined;
  return timeUnits.find(({ size }) => Math.abs(miss) >= size) ?? timeUnits.at(-1);
}

/** Writes a distance in the target's own units: "2.54", or for a date "3.14 days". */
export function showMiss(miss: number, target?: Feature): Wording {
  const unit = unitOf(miss, target);
  const words = [figure(showNumber(miss / (unit?.size ?? 1))), unit && [" ", unit]];
  return { en: en`${words}`, ja: ja`${words}` };
}

/** How a sentence puts errors in one loss. A mean squared error is told as its root. */
export interface ErrorScale {
  readonly name: Wording;
  write(error: number): Wording;
  /** "4.10 (3.90 to 4.30)". */
  range(error: Estimate): Wording;
}

/** @param target - A schema's `targetColumn`, by which a date's error is told in days or hours. */
export function errorScale(loss: ScoreName, target?: Feature): ErrorScale {
  const write = (error: number): Wording => {
    if (loss === "squared") return showMiss(Math.sqrt(Math.max(0, error)), target);
    const text = loss === "zero-one" ? showPercent(Math.min(1, error)) : showNumber(error);
    return verbatim([figure(text)]);
  };
  return {
    name: loss === "squared" ? { en: "typical error", ja: "誤差（RMSE）" } : scoreNames[loss],
    write,
    range: ({ value, low, high }) => ({
      en: en`${write(value)} (${write(low)} to ${write(high)})`,
      ja: ja`${write(value)}（${write(low)}〜${write(high)}）`,
    }),
  };
}

/** How a table or an axis shows several values of one score. */
export interface ScoreScale {
  /** With its unit, if it has one: "RMSE (days)". */
  readonly name: Wording;
  readonly format: Format;
  /** The unit of time that the values are put in, if any. */
  readonly unit?: Wording;
  /** What `format` divides a value by, to put it in that unit. */
  readonly size: number;
  /** Whether the values are written as percentages. */
  readonly isShare?: boolean;
}

/** Shares read best as percentages, and anything else to the precision of the largest of `all`. */
export function scoreScale(score: ScoreName, all: readonly number[], target?: Feature): ScoreScale {
  const name = scoreNames[score];
  if (["zero-one", "accuracy", "precision", "recall"].includes(score)) {
    return { name, format: (share) => showPercent(share, 2), size: 1, isShare: true };
  }
  const largest = Math.max(...all.filter(Number.isFinite).map(Math.abs));
  const power = score === "squared" ? 2 : Number(score === "rmse" || score === "mae");
  const unit = power > 0 ? unitOf(largest ** (1 / power), target) : undefined;
  const size = (unit?.size ?? 1) ** power;
  const isRatio = score === "auc" || score === "r2";
  const format = isRatio ? formatFor([1]) : formatFor([largest / size], largest < size ? 3 : 4);
  const units = [unit, power === 2 && "²"];
  const title = unit ? { en: en`${name} (${units})`, ja: ja`${name}（${units}）` } : name;
  return { name: title, format: (value) => format(value / size), unit, size };
}
