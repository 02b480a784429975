import type { Wording } from "../messages/wording.ts";
import type { Rule, Rules } from "./options.ts";

/** What people are told about an option. */
interface Description {
  /** Names its field on a page. */
  readonly label: Wording;
  /** A phrase for help and the reference. For `true` or `false`, what leaving the default does. */
  readonly help: string;
  readonly default?: unknown;
  /** What happens without it, in words, where no one value is the default. */
  readonly automatic?: string;
  /** Stands for the value in help. @defaultValue "N" */
  readonly placeholder?: string;
  /** Values for a field to offer, beside any other. */
  readonly suggestions?: readonly string[];
  /** What a field calls each of the rule's choices. */
  readonly choiceLabels?: Readonly<Record<string, Wording>>;
}

/**
 * An option that people set, and not only programs. It takes a rule's place in a table of rules,
 * and its flag, its field on the site and its line in the reference all come from it.
 */
export interface Descriptor extends Rule, Description {}

export function described(rule: Rule, description: Description): Descriptor {
  return { ...rule, ...description };
}

/** Describes `rule` with the label and help of another learner's option, but with its own default. */
export function describeLike(
  source: Rule,
  rule: Rule,
  ownDefault: Pick<Description, "default" | "automatic">,
): Descriptor {
  const { label, help, placeholder, suggestions } = source as Descriptor;
  return described(rule, { label, help, placeholder, suggestions, ...ownDefault });
}

/** The options in a table of rules that people set. */
export function descriptorsIn(rules: Readonly<Record<string, Rule>>): [string, Descriptor][] {
  return Object.entries(rules).filter((entry): entry is [string, Descriptor] => "help" in entry[1]);
}

/** Gives each option that is `undefined` its descriptor's default, if that has one. */
export function withDefaults<Options extends object, Automatic extends keyof Options = never>(
  options: Options,
  rules: Rules<NoInfer<Options>>,
): Options & Required<Omit<Options, Automatic>> {
  const defaults = descriptorsIn(rules).map(([name, option]) => [name, option.default]);
  const entries = [...defaults, ...Object.entries(options)];
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
