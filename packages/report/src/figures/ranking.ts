import { en, ja, type Piece, type ScoreScale, spell } from "@bagwood/core/internal/messages";
import { checkValue, rule } from "@bagwood/core/internal/options";
import * as Plot from "@observablehq/plot";
import { accent } from "../colours.ts";
import { termNames, typeset } from "../names.ts";
import { type Canvas, canvasOf, type FigureOptions } from "../options.ts";
import type { ImportanceResult, Interval } from "../series.ts";
import { importanceScale, mostFeaturesDrawn } from "../series.ts";
import { printable, shortenAll, widest } from "../text.ts";
import { amountAxis, rowAxis } from "./axes.ts";
import { draw } from "./draw.ts";

interface Ranking extends ScoreScale {
  /** A baseline is only there to judge the others by, and so is grey. */
  readonly bars: readonly (Interval & { label: Piece; isBaseline?: boolean })[];
}

/**
 * Draws labelled bars from 0 with their intervals. A bar that is not clearly above 0 is pale.
 * Labels stand beside the bars or, where that would leave the bars no room, above them.
 */
export function ranking({ bars, ...scale }: Ranking, canvas: Canvas): SVGSVGElement {
  const values = bars.map(({ value }) => typeset(scale.format(value)));
  const names = bars.map(({ label }) => spell(label, canvas));
  const [labels, title] = [shortenAll(names, canvas.width - 20), names.map(printable)];
  const marginRight = widest(values) + 14;
  const beside = canvas.width - widest(labels) - marginRight >= 180;
  const marginLeft = beside ? widest(labels) + 14 : 22;
  const frame = { height: (beside ? 22 : 34) * bars.length, marginTop: 2, marginLeft, marginRight };
  const row = { y: Plot.indexOf, dy: beside ? 0 : 7 };
  const bar = { ...row, x: "value", insetTop: beside ? 4 : 11, insetBottom: beside ? 4 : 11 };
  const place = beside ? ({ textAnchor: "end", dx: -10 } as const) : { dx: -marginLeft, dy: -8 };
  return draw(canvas, {
    ...frame,
    readings: labels.map((label, rank) => `${label}: ${values[rank]}`),
    x: amountAxis(scale),
    y: rowAxis,
    marks: [
      Plot.barX(bars, {
        ...bar,
        fill: ({ isBaseline }) => (isBaseline ? "currentColor" : accent),
        fillOpacity: ({ low, isBaseline }) => (low > 0 && !isBaseline ? 0.85 : 0.35),
      }),
      Plot.tickX(bars, { ...row, x: () => 0, inset: beside ? 0 : 10, strokeOpacity: 0.5 }),
      Plot.ruleY(bars, { ...row, x1: "low", x2: "high" }),
      Plot.text(bars, { ...row, text: labels, title, frameAnchor: "left", ...place }),
      Plot.text(bars, { ...row, text: values, frameAnchor: "right", dx: marginRight - 2 }),
    ],
  });
}

/** Draws the 20 most important features, with their 95% intervals. */
export function importancesFigure(
  result: ImportanceResult,
  options: FigureOptions = {},
): SVGSVGElement {
  checkValue("importancesFigure", "result.importances", result?.importances, rule.array);
  const canvas = canvasOf("importancesFigure", options);
  const top = result.importances.toSorted((a, b) => b.value - a.value).slice(0, mostFeaturesDrawn);
  const bars = top.map((importance) => ({ ...importance, label: importance.feature }));
  const scale = importanceScale(result, "squared");
  const error = scale.size === 1 ? termNames("squared").error : scale.name;
  const name =
    result.method === "impurity"
      ? { en: "share of the splits' gain", ja: "分割の利得に占める割合" }
      : { en: en`rise in ${error} when shuffled`, ja: ja`シャッフルによる${error}の増加` };
  return ranking({ ...scale, name, bars }, canvas);
}
