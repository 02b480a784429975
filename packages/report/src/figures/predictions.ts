// Small figures of predictions against what happened.
import type { ClassPictures, Feature, NumberPictures } from "@bagwood/core";
import type { Format } from "@bagwood/core/internal/messages";
import { en, ja, scoreNames, scoreScale, showPercent } from "@bagwood/core/internal/messages";
import * as Plot from "@observablehq/plot";
import { accent, classColours } from "../colours.ts";
import { mentionClass, nameClass, showValue } from "../names.ts";
import type { Canvas } from "../options.ts";
import { amountAxis, columnAxis, shareAxis } from "./axes.ts";
import { type Drawing, draw } from "./draw.ts";
import { diagonal, guide, type Point } from "./marks.ts";

type Numbers = NumberPictures & { readonly targetColumn?: Feature };

const height = 200;

/** Groups of like predictions, beside the diagonal that a perfect model would follow. */
function onDiagonal(bins: Numbers["bins"], write: Format, from = Infinity): Partial<Drawing> {
  const values = bins.flatMap((bin) => [bin.predicted, bin.actual, bin.low, bin.high]);
  const ends = [Math.min(from, ...values), Math.max(...values)];
  const points = bins.map((bin): Point => [bin.predicted, { ...bin, value: bin.actual }]);
  const readings = bins.map(({ predicted, actual }) => `${write(predicted)}: ${write(actual)}`);
  return { height, readings, series: [diagonal(ends), { shape: "dot", points, colour: accent }] };
}

/** Draws the actual values against the predicted ones. */
export function agreement({ bins, targetColumn }: Numbers, canvas: Canvas): SVGSVGElement {
  return draw(canvas, {
    ...onDiagonal(bins, (value) => showValue(targetColumn, value)),
    x: columnAxis({ en: "predicted", ja: "予測値" }, targetColumn),
    y: { ...columnAxis({ en: "actual", ja: "実際の値" }, targetColumn), ticks: 5 },
  });
}

/** Draws how often each predicted probability came true. */
export function calibration({ calibration }: ClassPictures, canvas: Canvas): SVGSVGElement {
  const label = mentionClass(calibration.label);
  return draw(canvas, {
    ...onDiagonal(calibration.bins, showPercent, 0),
    x: shareAxis({ en: en`predicted probability of ${label}`, ja: ja`${label}の予測確率` }),
    y: shareAxis({ en: "actual share", ja: "実際の割合" }),
  });
}

/** Draws the histogram of the actual values minus the predicted ones. */
export function residuals({ residuals, targetColumn }: Numbers, canvas: Canvas): SVGSVGElement {
  const { format, size, unit } = scoreScale("mae", [residuals.at(-1)!.to], targetColumn);
  const name = {
    en: en`actual − predicted${unit && en` (${unit})`}`,
    ja: ja`実際の値 − 予測値${unit && ja`（${unit}）`}`,
  };
  const bar = { x1: "from", x2: "to", y: "share", fill: accent, insetLeft: 0.5, insetRight: 0.5 };
  return draw(canvas, {
    height,
    readings: residuals.map(({ from, share }) => `${format(from)}: ${showPercent(share)}`),
    x: { ...amountAxis({ name, size }), grid: false },
    y: shareAxis({ en: "share of rows", ja: "行の割合" }),
    marks: [Plot.rectY(residuals, bar), Plot.ruleX([0], guide)],
  });
}

/** Draws each class's precision against its recall, above the precision of guessing. */
export function precisionRecall({ precisionRecall }: ClassPictures, canvas: Canvas): SVGSVGElement {
  // A threshold's precision holds for all the recall that it adds. A slope would flatter.
  const steps = { shape: "line", style: { curve: "step-before" } } as const;
  return draw(canvas, {
    height,
    readings: precisionRecall.map(({ label, points }) => {
      const { recall, precision } = points[points.length >> 1]!;
      return `${label}, ${showPercent(recall)}: ${showPercent(precision)}`;
    }),
    x: shareAxis(scoreNames.recall, [0, 1]),
    y: shareAxis(scoreNames.precision, [0, 1]),
    series: precisionRecall.flatMap(({ label, points, share }, k) => {
      const colour = classColours[k];
      const fromZero = [{ ...points[0]!, recall: 0 }, ...points];
      const curve = fromZero.map(({ recall, precision }): Point => [recall, precision]);
      return [
        { shape: "line", colour, points: share, style: guide },
        { ...steps, colour, label: nameClass(label), points: curve },
      ];
    }),
  });
}
