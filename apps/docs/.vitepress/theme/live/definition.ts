import type { Estimate } from "@bagwood/core";
import type { FigureOptions } from "@bagwood/report";
import type { ExperimentName, ResultOf, SettingsOf } from "../experiments/index.ts";
import type { Text } from "../text.ts";

export type Canvas = Required<FigureOptions>;
export type Setting = number | string;
export type Settings = Readonly<Record<string, Setting>>;

/** A slider over `values`, or a menu if they have `names`. */
export interface Control<Value extends Setting = Setting> {
  readonly label: Text;
  readonly values: readonly Value[];
  readonly initial: Value;
  readonly names?: Readonly<Record<string, Text>>;
}

export interface Panel<Result> {
  readonly title?: Text;
  /** Shares its row with the next panel, where there is room. */
  readonly half?: boolean;
  draw(result: Result, canvas: Canvas): SVGSVGElement;
}

/** A number that is written out under the plots. */
export interface Reading {
  readonly label: Text;
  /** Whose number it is, on a line of its own under the label. */
  readonly detail?: Text | undefined;
  readonly value: number | Estimate;
  readonly percent?: boolean;
  readonly colour?: string;
}

/** How an experiment is steered and shown. Every figure also has a seed. */
export interface Figure<Given = Settings, Result = unknown> {
  /** The seed's name in the address, for a figure that is not its page's first. */
  readonly seedKey?: string;
  /** Each control's key is its name in the address, so figures on one page need different keys. */
  readonly controls: {
    readonly [Key in Exclude<keyof Given, "seed">]: Control<Given[Key] & Setting>;
  };
  readonly panels: readonly Panel<Result>[];
  readings(result: Result): Reading[];
  /** What was computed, to be read under the figure. */
  caption(result: Result): Text;
  /** The arguments of `bagwood` that give the same numbers, apart from the seed. */
  command?(settings: Given): string;
}

export type FigureOf<Name extends ExperimentName> = Figure<SettingsOf<Name>, ResultOf<Name>>;
