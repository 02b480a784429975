import type { Estimate, Schema, Wording } from "@bagwood/core";
import { indices, outputWidth } from "@bagwood/core/internal/data";
import { sum } from "@bagwood/core/internal/math";
import { en, figure, ja, show, showMiss, showNumber } from "@bagwood/core/internal/messages";
import type { RowTerms } from "../measuring/row-terms.ts";
import { meanOver, missOf, type Scored } from "./cohort.ts";
import type { Segment } from "./results.ts";

/** From this share on, a cause that can be acted on is named before scatter. */
const telling = 0.25;

/** Splits the rows' mean squared miss into a steady miss, variance, and the rest. */
export function findCause(
  scored: Scored,
  rows: Int32Array,
  miss: Estimate,
  terms?: RowTerms,
): Pick<Segment, "cause" | "shares"> {
  const { data } = scored;
  const outputs = Array.from(indices(outputWidth(data)));
  const total = sum(outputs.map((k) => meanOver(data, rows, (row) => missOf(scored, row, k) ** 2)));
  const steady = sum(
    outputs.map((k) => meanOver(data, rows, (row) => missOf(scored, row, k)) ** 2),
  );
  // The square of a mean is too high by the square of its standard error.
  const luck = Math.min(2, outputs.length) * miss.standardError ** 2;
  const steadyMiss = total > 0 ? Math.max(0, steady - luck) / total : 0;

  const measured = terms ? varianceShare(scored, rows, terms) : null;
  const variance = measured && Math.min(measured, 1 - steadyMiss);
  const shares = { steadyMiss, variance, scatter: 1 - steadyMiss - (variance ?? 0) };
  const isSteady =
    (miss.low > 0 || miss.high < 0) && steadyMiss >= Math.max(telling, variance ?? 0);
  return {
    cause: isSteady ? "steady-miss" : (variance ?? 0) >= telling ? "variance" : "scatter",
    shares,
  };
}

/** The terms come from smaller training sets than the model's, so only their ratio is used. */
function varianceShare({ data }: Scored, rows: Int32Array, terms: RowTerms): number | null {
  const known = rows.filter((row) => !Number.isNaN(terms.variance[row]));
  const variance = meanOver(data, known, (row) => terms.variance[row]!);
  const rest = meanOver(data, known, (row) => terms.biasPlusNoise[row]!);
  return variance + rest > 0 ? variance / (variance + Math.max(0, rest)) : null;
}

export function wordCause(
  { cause, shares, miss, missedClass }: Pick<Segment, "cause" | "shares" | "miss" | "missedClass">,
  { targetColumn }: Schema,
): Wording {
  if (cause === "variance") return { en: "variance", ja: "バリアンス" };
  if (cause === "scatter") {
    return shares.variance === null
      ? { en: "scatter or variance", ja: "散らばりかバリアンス" }
      : { en: "scatter", ja: "散らばり" };
  }
  const [way, japaneseWay] = miss.value > 0 ? ["high", "高い"] : ["low", "低い"];
  if (missedClass === null) {
    const size = showMiss(Math.abs(miss.value), targetColumn);
    return { en: en`steadily ${size} too ${way}`, ja: ja`予測が常に ${size} ${japaneseWay}` };
  }
  const points = figure(showNumber(100 * Math.abs(miss.value), 2));
  return {
    en: en`${show(missedClass)} steadily ${points} points too ${way}`,
    ja: ja`${show(missedClass)} の確率が常に ${points} ポイント${japaneseWay}`,
  };
}
