// Figures of an error that falls as rows, trees or members are added.
import type { Feature } from "@bagwood/core";
import { countOf, en, ja, showCount, showNumber } from "@bagwood/core/internal/messages";
import { checkValue, rule } from "@bagwood/core/internal/options";
import type { Correlation } from "@bagwood/decomposition";
import type { Diagnosis, OutOfBagCurve } from "@bagwood/diagnosis";
import * as Plot from "@observablehq/plot";
import { accent, termColours } from "../colours.ts";
import { labels, scaleFor, termNames } from "../names.ts";
import { canvasOf, checkResult, type FigureOptions } from "../options.ts";
import { widest } from "../text.ts";
import { countAxis, errorAxis } from "./axes.ts";
import { draw } from "./draw.ts";
import type { Point } from "./marks.ts";

/** Draws a diagnosis's error against the number of rows, with the forecast dashed. */
export function learningCurveFigure(
  result: Pick<Diagnosis, "learningCurve" | "loss"> & Partial<Pick<Diagnosis, "data">>,
  options: FigureOptions = {},
): SVGSVGElement {
  checkResult("learningCurveFigure", result, "diagnose", "learningCurve");
  const canvas = canvasOf("learningCurveFigure", options);
  const { learningCurve: curve, loss, data } = result;
  const scale = scaleFor({ loss, targetColumn: data?.targetColumn }, curve);
  const count = curve.filter(({ forecast }) => !forecast).length;
  const errors = curve.map(({ trainSize, error }): Point => [trainSize, error]);
  const line = curve.map(({ trainSize, error }): Point => [trainSize, error.value]);
  const text = curve.map(({ error }) => scale.format(error.value));
  // Where values are too long to stand side by side, only the model's own is written.
  const allFit = 5 * widest(text) < canvas.width - 60;
  const filter = text.map((_, k) => allFit || k === count - 1);
  const rows = countAxis({ en: "training rows", ja: "訓練データの行数" });
  return draw(canvas, {
    aspect: 0.44,
    marginTop: 14,
    readings: curve.map(({ trainSize }, k) => `${showCount(trainSize)}: ${text[k]}`),
    x: { ...rows, insetLeft: 16, insetRight: widest(text.slice(-1)) },
    y: errorAxis(scale),
    series: [
      { colour: accent, shape: "line", points: line.slice(0, count) },
      { colour: accent, shape: "dashes", points: line.slice(count - 1) },
      { colour: accent, shape: "dot", points: errors.slice(0, count), label: labels.measured },
      { colour: accent, shape: "ring", points: errors.slice(count), label: labels.forecast },
    ],
    marks: [Plot.text(line, { text, filter, textAnchor: "start", dx: 5, dy: -11 })],
  });
}

/** A diagnosis's `outOfBagCurve`, or a model's `outOfBag.curve` as `errors`. */
export interface OutOfBagResult extends OutOfBagCurve {
  /** A number of trees to mark as the model's own. */
  readonly nEstimators?: number;
  /** The model's, by which a date's error is given in days or hours. */
  readonly targetColumn?: Feature;
}

/** Draws the out-of-bag error as trees are added, on a logarithmic axis. */
export function outOfBagFigure(
  { errors, loss, nEstimators, targetColumn }: OutOfBagResult,
  options: FigureOptions = {},
): SVGSVGElement {
  checkValue("outOfBagFigure", "result.errors", errors, rule.array);
  const canvas = canvasOf("outOfBagFigure", options);
  const { name, format, ...unit } = scaleFor({ loss, targetColumn }, errors.slice(-1));
  const pointsAt = (trees: Iterable<number>): [number, number][] =>
    [...trees].filter((b) => Number.isFinite(errors[b - 1])).map((b) => [b, errors[b - 1]!]);
  // A few hundred sizes, evenly spaced on the axis, draw the same line as all of them.
  const sizes = Array.from({ length: 301 }, (_, k) => Math.round(errors.length ** (k / 300)));
  const [points, own] = [pointsAt(new Set(sizes)), pointsAt([nEstimators ?? 0])];
  const label = own.length > 0 && [labels.thisModel, ": ", countOf(nEstimators!, "tree")];
  const steps = errors.length > 200 && canvas.width < 500 ? [1] : [1, 2, 5];
  const ticks = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((power) => steps.map((step) => step * power));
  const ends = [...points.slice(0, 1), ...points.slice(-1)];
  return draw(canvas, {
    aspect: 0.44,
    readings: ends.map(([trees, error]) => `${trees}: ${format(error)}`),
    x: { ...countAxis(labels.trees), ticks: ticks.filter((trees) => trees <= errors.length) },
    y: errorAxis({ ...unit, name: { en: en`out-of-bag ${name}`, ja: ja`OOB の${name}` } }),
    series: [
      { shape: "line", points, colour: accent },
      { shape: "dot", points: own, label },
    ],
  });
}

/**
 * Draws the variance of the mean of B members: as measured, with 95% intervals, and as the law
 * ρσ² + (1 − ρ)σ²/B has it, falling to the floor ρσ².
 */
export function varianceLawFigure(result: Correlation, options: FigureOptions = {}): SVGSVGElement {
  checkResult("varianceLawFigure", result, "correlation", "rho");
  const canvas = canvasOf("varianceLawFigure", options);
  const { curve, floor, within, nEstimators } = result;
  const { format, ...unit } = scaleFor(result, [result.memberVariance.value]);
  // The band under the line is what more members remove.
  const law = Array.from({ length: 61 }, (_, step): Point => {
    const members = nEstimators ** (step / 60);
    const value = floor.value + within.value / members;
    return [members, { value, low: floor.value, high: value }];
  });
  const measured = curve.map((point): Point => [point.nEstimators, point.measured]);
  const [colour, floorText] = [termColours.variance, `ρσ² = ${format(floor.value)}`];
  return draw(canvas, {
    readings: [`ρ = ${showNumber(result.rho.value)}, ${floorText}`],
    x: countAxis(labels.members),
    y: errorAxis({ ...unit, name: termNames(result.loss).variance }),
    series: [
      { shape: "dot", points: measured, label: labels.measured },
      { shape: "line", points: law, colour, label: "ρσ² + (1 − ρ)σ²/B" },
      { shape: "dashes", points: floor.value, label: floorText },
    ],
  });
}
