import { showTyped } from "@bagwood/core/internal/messages";
import {
  type Descriptor,
  descriptorsIn,
  type Rule,
  type Rules,
} from "@bagwood/core/internal/options";

/** What each kind of flag holds once it is parsed. The libraries check the ranges. */
export interface Parsed {
  /** Takes no value. */
  switch: boolean;
  /** Is written `--no-name`, and then holds `false`. */
  negation: boolean;
  text: string;
  /** A file that the command writes. */
  output: string;
  /** Separated by commas, or given several times. */
  list: string[];
  /** Given several times, and never cut at commas. */
  repeated: string[];
  /** Also `90%`. */
  number: number;
  /** A list of those. */
  numbers: number[];
  /** A number, or `none`. */
  limit: number;
}

/** One flag. Its key is the name of the library's option, which the flag spells with hyphens. */
export interface Flag {
  readonly kind: keyof Parsed;
  /** The library's rule, by which the text is read. Without one, the kind decides. */
  readonly rule?: Rule;
  /** Stands for the value in help. Square brackets mean that it may be left out. */
  readonly value?: string;
  readonly about: string;
  readonly choices?: readonly string[];
  /** What happens without the flag, in words. */
  readonly default?: string;
  readonly required?: boolean;
  /** It has no effect, and is refused, unless this flag is given too. */
  readonly needs?: string;
  /** The heading that it is listed under. */
  readonly group?: string;
}

export type Flags = Readonly<Record<string, Flag>>;

/** A flag for each of a library's options. `parsed` is never set: it only carries the type. */
type OptionFlags<Options> = {
  readonly [Name in keyof Options]-?: Flag & { readonly parsed: Options[Name] };
};

/** The values of the flags that were given. */
export type Values<Of extends Flags> = {
  readonly [Name in keyof Of]?: Of[Name] extends { parsed: infer Value }
    ? Value
    : Of[Name] extends { choices: readonly (infer Choice)[] }
      ? Choice
      : Parsed[Of[Name]["kind"]];
};

/** Makes a flag of every option that a library describes, under one heading. */
export function flagsFor<Options>(heading: string, rules: Rules<Options>): OptionFlags<Options> {
  const flags = descriptorsIn(rules).map(([name, option]) => [name, createFlag(option)]);
  return group(heading, Object.fromEntries(flags));
}

/** Creates the flag that sets a library's option. */
export function createFlag(option: Descriptor): Flag {
  const { help: about, placeholder: value = "N", choices, item } = option;
  if (option.accepts(true))
    return { kind: option.default === false ? "switch" : "negation", about };
  const typed = typeof option.default === "string" ? option.default : showTyped(option.default);
  return {
    kind: item ? "list" : "text",
    rule: option,
    value,
    about,
    choices: choices?.map(String),
    default: option.default === undefined ? option.automatic : typed,
  };
}

/** Puts flags under one heading. */
export function group<const Of extends Flags>(heading: string, flags: Of): Of {
  const entries = Object.entries(flags).map(([name, flag]) => [name, { ...flag, group: heading }]);
  return Object.fromEntries(entries);
}

/** The values given for some of a command's flags, ready to pass to a library. */
export function given<Of extends Flags>(flags: Of, values: Values<NoInfer<Of>>): Values<Of> {
  const entries = Object.entries(values).filter(([name]) => Object.hasOwn(flags, name));
  return Object.fromEntries(entries) as Values<Of>;
}

export function hyphenate(option: string): string {
  return option.replace(/(?!^)[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

export function camelCase(words: string): string {
  return words.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

/** How a flag is typed, such as `--max-depth` or `--no-header`. */
export function flagName(option: string, flag?: Flag): string {
  return `--${flag?.kind === "negation" ? "no-" : ""}${hyphenate(option)}`;
}
