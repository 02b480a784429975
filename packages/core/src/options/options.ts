import { InputError } from "../messages/errors.ts";
import { phrase } from "../messages/phrasebook.ts";
import { show, showTyped } from "../messages/show.ts";
import { listed, suggestion } from "../messages/suggest.ts";
import { forCode, verbatim, type Wording } from "../messages/wording.ts";

/** What one option accepts, and the words for it. */
export interface Rule {
  /** A plain string will do where only a programmer can break the rule. */
  readonly expected: Wording | string;
  readonly accepts: (value: unknown) => boolean;
  /** What the rule is made of, from which a flag or a field knows how to read its text. */
  readonly choices?: readonly unknown[];
  readonly alternatives?: readonly Rule[];
  readonly item?: Rule;
}

/** A rule for every option, so that the compiler notices when one is added without a rule. */
export type Rules<Options> = { readonly [Name in keyof Options]-?: Rule };

function matching(expected: Wording | string, accepts: (value: unknown) => boolean): Rule {
  return { expected, accepts };
}

function numberThat(expected: Wording | string, accepts: (value: number) => boolean): Rule {
  return matching(expected, (value) => typeof value === "number" && accepts(value));
}

/** The rules that options are made of. */
export const rule = {
  matching,
  numberThat,
  boolean: matching(phrase("boolean"), (value) => typeof value === "boolean"),
  number: numberThat(phrase("number"), Number.isFinite),
  text: matching(phrase("text"), (value) => typeof value === "string"),
  function: matching("a function", (value) => typeof value === "function"),
  object: matching("an object", (value) => typeof value === "object" && value !== null),
  array: matching("an array", (value) => Array.isArray(value) || ArrayBuffer.isView(value)),
  nonNegative: numberThat(phrase("atLeast", 0), (value) => value >= 0 && value < Infinity),
  probability: numberThat(phrase("probability"), (value) => value > 0 && value < 1),
  fraction: matching(phrase("fraction"), (value) => {
    const { fraction } = Object(value);
    return typeof fraction === "number" && fraction > 0 && fraction <= 1;
  }),
  integer: (least: number, most = Infinity): Rule =>
    numberThat(
      most === Infinity ? phrase("wholeNumber", least) : phrase("wholeNumber", least, most),
      (value) => Number.isInteger(value) && value >= least && value <= most,
    ),
  oneOf: (...choices: readonly unknown[]): Rule => ({
    choices,
    expected:
      choices.length > 1
        ? phrase("oneOf", listed(choices))
        : verbatim([forCode(show(choices[0]), showTyped(choices[0]))]),
    accepts: (value) => choices.includes(value),
  }),
  either: (...alternatives: readonly Rule[]): Rule => ({
    alternatives,
    expected: alternatives
      .map(({ expected }) => expected)
      .reduce((first, second) => phrase("either", first, second)),
    accepts: (value) => alternatives.some(({ accepts }) => accepts(value)),
  }),
  listOf: (item: Rule): Rule => ({
    item,
    expected: phrase("listOf", item.expected),
    accepts: (value) => Array.isArray(value) && value.every(item.accepts),
  }),
} as const;

/** Refuses a value that breaks its rule. */
export function checkValue(caller: string, name: string, value: unknown, rule: Rule): void {
  if (rule.accepts(value)) return;
  const got = forCode(show(value), showTyped(value));
  throw new InputError("invalid-option", phrase("wrongOption", caller, name, rule.expected, got));
}

/** Refuses an unknown name or a value that breaks its rule. `undefined` means the default. */
export function checkOptions<Options extends object>(
  caller: string,
  options: Options,
  rules: Rules<NoInfer<Options>>,
): void {
  checkValue(caller, "options", options, rule.object);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, name)) {
      throw new InputError(
        "invalid-option",
        phrase("unknownOption", caller, show(name), suggestion(name, Object.keys(rules))),
      );
    }
    if (value !== undefined) checkValue(caller, name, value, rules[name as keyof Options]);
  }
}
