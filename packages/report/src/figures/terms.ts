import type { Estimate } from "@bagwood/core";
import { type Piece, spell } from "@bagwood/core/internal/messages";
import type { LossName, Sweep, Terms } from "@bagwood/decomposition";
import * as Plot from "@observablehq/plot";
import { termColours } from "../colours.ts";
import { knownTerms, named, type Scored, scaleFor, settingText, termNames } from "../names.ts";
import { type Canvas, canvasOf, checkResult, type FigureOptions } from "../options.ts";
import { lowestError } from "../series.ts";
import { shortenAll, widest } from "../text.ts";
import { amountAxis, errorAxis, rowAxis } from "./axes.ts";
import { draw } from "./draw.ts";
import type { Series } from "./marks.ts";

/** Terms under a name. */
export interface NamedTerms extends Terms {
  /** The label of their bar. */
  readonly learner: string;
}

/** A decomposition, a comparison, or any terms under names of your own. */
export type TermsResult = {
  /** The loss that the terms are in, which names them and the axis. */
  readonly loss: LossName;
} & (NamedTerms | { readonly results: readonly NamedTerms[] });

/** Draws each learner's error as a bar of noise, bias and variance, above its 95% interval. */
export function termsFigure(result: TermsResult, options: FigureOptions = {}): SVGSVGElement {
  checkResult("termsFigure", result, "compare or decompose", "loss");
  const canvas = canvasOf("termsFigure", options);
  const results = "results" in result ? result.results : [result];
  const bars = results.map((each) => ({ ...each, label: named(each.learner) }));
  const parts = knownTerms(results).map((term) => [term, termNames(result.loss)[term]] as const);
  return stackedBars({ ...result, bars, parts }, canvas);
}

type Part = keyof typeof termColours;

interface Stacks extends Scored {
  readonly bars: ({ label: Piece; error: Estimate } & Partial<Record<Part, Estimate | null>>)[];
  readonly parts: readonly (readonly [part: Part, label: Piece])[];
}

/** Draws each error as a bar of its parts, above its interval. A negative part goes left of 0. */
export function stackedBars({ bars, parts, ...scored }: Stacks, canvas: Canvas): SVGSVGElement {
  const scale = scaleFor(scored, bars);
  const errors = bars.map(({ error }) => error);
  const totals = errors.map(({ value }) => scale.format(value));
  const names = bars.map(({ label }) => spell(label, canvas));
  const labels = shortenAll(names, canvas.width - 40 - widest(totals));
  const text = labels.map((label, k) => `${label}: ${totals[k]}`);
  const stacks = bars.map((bar, y) =>
    parts.map(([part, label]) => {
      const x = bar[part]!.value;
      const title = spell([label, ": ", scale.format(x)], canvas);
      return { x, y, fill: termColours[part], title };
    }),
  );
  const piece = { x: "x", y: "y", fill: "fill", title: "title", insetTop: 20, insetBottom: 16 };
  const under = { y: Plot.indexOf, dy: 18, strokeWidth: 1.5 };
  return draw(canvas, {
    height: 56 * bars.length,
    marginTop: 4,
    readings: stacks.map((stack, k) => [labels[k], ...stack.map(({ title }) => title)].join(", ")),
    x: amountAxis(scale),
    y: rowAxis,
    series: parts.map(([part, label]) => ({ shape: "block", label, colour: termColours[part] })),
    marks: [
      Plot.barX(stacks.flat(), piece),
      Plot.text(bars, { y: Plot.indexOf, text, frameAnchor: "left", dy: -18, fontWeight: 600 }),
      Plot.ruleY(errors, { ...under, x1: ({ low }) => Math.max(low, 0), x2: "high" }),
      Plot.dot(errors, { ...under, x: "value", r: 2.5, fill: "currentColor" }),
    ],
  });
}

/**
 * Draws the error and its terms along a sweep, with their 95% intervals as bands and a ring round
 * the lowest error. The values are evenly spaced, in the order in which they were given.
 */
export function sweepFigure(sweep: Sweep, options: FigureOptions = {}): SVGSVGElement {
  checkResult("sweepFigure", sweep, "sweep", "vary");
  const canvas = canvasOf("sweepFigure", options);
  const { results } = sweep;
  const scale = scaleFor(results[0]!, results);
  const settings = results.map(({ value }) => settingText(value));
  const labels = shortenAll(settings, 120);
  const lines = ["error" as const, ...knownTerms(results).toReversed()].map((term): Series => {
    const label = termNames(results[0]!.loss)[term];
    return {
      label,
      colour: term === "error" ? undefined : termColours[term],
      shape: term === "noise" ? "dashes" : "line",
      points: results.map((result, x) => [x, result[term]!]),
      dots: { title: ({ value }) => spell([label, ": ", scale.format(value)], canvas) },
    };
  });
  const best = lowestError(results);
  const lowest = [results.indexOf(best), best.error.value] as const;
  return draw(canvas, {
    readings: results.map(({ error }, x) => `${labels[x]}: ${scale.format(error.value)}`),
    x: { name: named(sweep.vary), type: "point", padding: 0.3, tickFormat: (x) => labels[x] },
    y: errorAxis(scale),
    series: [...lines, { shape: "ring", points: [lowest], dots: { r: 7 } }],
  });
}
