// Apart from the figures, so that users' compilers never load Plot's types, which need @types/d3.
import type { Language } from "@bagwood/core";
import { checkOptions, checkValue, type Rule, rule } from "@bagwood/core/internal/options";
import { createDocument } from "#dom";

/** What every figure takes. Text and axes are in `currentColor`, so they follow the page's theme. */
export interface FigureOptions {
  /** In pixels, from 240. The layout adapts, and text keeps its size. @defaultValue 640 */
  readonly width?: number;
  /** Makes the elements. @defaultValue the page's own or, in Node, one from linkedom */
  readonly document?: Document;
  /** The language of the titles and the legend. @defaultValue "en" */
  readonly language?: Language;
}

export type Canvas = Required<FigureOptions>;

export const languageRule: Rule = rule.oneOf("en", "ja");

/** Checks a figure's options and fills in the defaults. */
export function canvasOf(caller: string, options: FigureOptions): Canvas {
  checkOptions(caller, options, {
    width: rule.numberThat("a number of at least 240", (width) => width >= 240 && width < Infinity),
    document: rule.object,
    language: languageRule,
  });
  const { width = 640, document = createDocument(), language = "en" } = options;
  return { width: Math.floor(width), document, language };
}

/** Refuses another call's result, or a promise that was not awaited, by a `field` that it lacks. */
export function checkResult(caller: string, result: unknown, from: string, field: string): void {
  const hasField = (value: unknown): boolean => field in Object(value);
  const expected = rule.matching(`the awaited result of ${from}`, hasField);
  checkValue(caller, "the first argument", result, expected);
}
