import type { Piece } from "@bagwood/core/internal/messages";
import * as Plot from "@observablehq/plot";
import { type Interval, intervalOf } from "../series.ts";

export type Point = readonly [x: number, y: number | Interval];

/** Points that are drawn alike. Both their marks and their entry in the legend follow from this. */
export interface Series {
  /** Without one, it stays out of the legend. */
  readonly label?: Piece;
  /** @defaultValue "currentColor" */
  readonly colour?: string;
  /** An interval is a band along a line, a whisker through a dot, and the whole of a block. */
  readonly shape: "line" | "dashes" | "dot" | "ring" | "block";
  /** One number is a level, across the whole plot. */
  readonly points?: readonly Point[] | number;
  /** Changes the style of the line or the block. */
  readonly style?: Plot.LineOptions;
  /** Changes the style of the dots, or gives a line some. */
  readonly dots?: Plot.DotOptions;
}

/** The style of a line that is only there to judge the data by. */
export const guide = { strokeDasharray: "4 4", strokeOpacity: 0.6, strokeWidth: 1 };

/** A guide along which x and y are equal. */
export function diagonal(ends: readonly number[]): Series {
  return { shape: "line", points: ends.map((end) => [end, end]), style: guide };
}

/** The points of a series, each as `x` beside an interval. */
export function dataOf({ points = [] }: Series): (Interval & { x: number })[] {
  return typeof points === "number" ? [] : points.map(([x, y]) => ({ ...intervalOf(y), x }));
}

export function hasDots({ shape, dots }: Series): boolean {
  return shape === "dot" || shape === "ring" || dots !== undefined;
}

/** The marks of some series, with all dots above all lines. No interval reaches below `floor`. */
export function marksOf(series: readonly Series[], floor: number): Plot.Markish[] {
  const at = { x: "x", y: "value" };
  const span = { x: "x", y1: ({ low }: Interval) => Math.max(low, floor), y2: "high" };
  const lines = series.map((one) => {
    const { colour = "currentColor", shape, points, style } = one;
    const strokeDasharray = shape === "dashes" ? "4 4" : undefined;
    const stroke = { stroke: colour, strokeWidth: 2, strokeDasharray, ...style };
    if (typeof points === "number") return Plot.ruleY([points], { ...stroke, strokeWidth: 1.5 });
    const data = dataOf(one);
    const spans = data.some(({ low, high }) => low !== high) ? data : [];
    if (shape === "block") return Plot.areaY(data, { ...span, fill: colour, ...style });
    if (shape === "dot" || shape === "ring")
      return Plot.ruleX(spans, { ...span, ...stroke, strokeOpacity: 0.5 });
    const band = Plot.areaY(spans, { ...span, fill: colour, fillOpacity: 0.14 });
    return [band, Plot.line(data, { ...at, ...stroke })];
  });
  const dots = series.filter(hasDots).map((one) => {
    const paint = { [one.shape === "ring" ? "stroke" : "fill"]: one.colour ?? "currentColor" };
    return Plot.dot(dataOf(one), { ...at, ...paint, r: one.dots ? 2.5 : 3.5, ...one.dots });
  });
  return [lines, dots];
}
