import { spell } from "@bagwood/core/internal/messages";
import * as Plot from "@observablehq/plot";
import { classColours } from "../colours.ts";
import { nameClass } from "../names.ts";
import { canvasOf, checkResult, type FigureOptions } from "../options.ts";
import { curvesOf, type DependenceResult } from "../series.ts";
import { printable, shortenAll } from "../text.ts";
import { columnAxis } from "./axes.ts";
import { draw } from "./draw.ts";
import type { Series } from "./marks.ts";

/**
 * Draws the mean prediction along one feature: a line for numbers, and dots for categories. Of more
 * than six classes, it draws the six that the feature moves most.
 */
export function partialDependenceFigure(
  result: DependenceResult,
  options: FigureOptions = {},
): SVGSVGElement {
  checkResult("partialDependenceFigure", result, "partialDependence", "predictions");
  const canvas = canvasOf("partialDependenceFigure", options);
  const { feature, values, predictions, targetColumn } = result;
  const hasClasses = predictions[0]!.length > 1;
  const name = hasClasses
    ? { en: "mean probability", ja: "確率の平均" }
    : { en: "mean prediction", ja: "予測の平均" };
  const means = { ...columnAxis(name, targetColumn), zero: hasClasses };
  const curves = curvesOf(result).map(({ heights, label }, k) => {
    return { heights, label: nameClass(label), colour: classColours[k] };
  });

  if (feature.type === "categorical") {
    const labels = shortenAll(values, canvas.width * 0.35);
    const levels = { type: "point", grid: true, tickSize: 0 } as const;
    return draw(canvas, {
      height: 22 * values.length,
      x: { ...means, grid: false, inset: 6 },
      y: { ...levels, name: feature.name, tickFormat: (k) => labels[k] },
      series: hasClasses ? curves.map((curve) => ({ ...curve, shape: "dot" })) : [],
      marks: curves.map(({ heights, colour: fill, label }) =>
        Plot.dotX(heights, {
          y: Plot.indexOf,
          fill,
          r: 4.5,
          title: () => printable(spell(label, canvas)),
        }),
      ),
    });
  }
  const lines = curves.map(({ heights, colour, label }): Series => {
    const points = values.map((x, k) => [Number(x), heights[k]!] as const);
    return { shape: "line", dots: {}, points, colour, label: hasClasses && label };
  });
  const x = { ...columnAxis(feature.name, feature), grid: false, inset: 6 };
  return draw(canvas, { aspect: 0.385, x, y: { ...means, ticks: 5 }, series: lines });
}
