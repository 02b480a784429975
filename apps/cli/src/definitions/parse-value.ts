import { parseTyped, type Rule, rule } from "@bagwood/core/internal/options";
import type { Flag, Parsed } from "./flag.ts";

/** For a value whose type nothing declares, such as an option of a user's learner. */
const anySetting = rule.either(rule.number, rule.boolean, rule.text);

const ruleOfKind: Record<keyof Parsed, Rule> = {
  switch: anySetting,
  negation: anySetting,
  text: rule.text,
  output: rule.text,
  list: rule.listOf(rule.text),
  repeated: rule.text,
  number: rule.number,
  numbers: rule.listOf(rule.number),
  limit: rule.either(rule.number, rule.oneOf(Infinity)),
};

/** Turns a flag's text into its value. Text that does not fit stays, for the library to explain. */
export function parseValue(text: string, flag?: Flag): unknown {
  return parseTyped(text, flag ? (flag.rule ?? ruleOfKind[flag.kind]) : anySetting);
}

/** Whether a word is a file's path, and cannot be the name of something built in. */
export function looksLikePath(word: string): boolean {
  return /[./\\]/.test(word);
}

/** Cuts the name of a learner that is made of others into its kind and their names. */
export const learnerPrefix = /^(bagged|iterated|blend):(.+)$/s;

/** The files that a `--learner` names, inside any `bagged:`, `iterated:` or `blend:`. */
export function filesIn(learner: string): string[] {
  const [, prefix, rest = ""] = learnerPrefix.exec(learner) ?? [];
  if (!prefix) return looksLikePath(learner) ? [learner] : [];
  return (prefix === "blend" ? rest.split("+") : [rest]).flatMap(filesIn);
}

const foreignWords = new Map<string, unknown>([
  ["none", null],
  ["null", null],
  ["true", true],
  ["false", false],
  // Stays text, which is how an external learner is told the float 1.0 from the count 1.
  ["1.0", "1.0"],
]);

/** Turns text into a value for a Python or R model, which may be a JSON list or object. */
export function parseForeignValue(text: string): unknown {
  if (foreignWords.has(text.toLowerCase())) return foreignWords.get(text.toLowerCase());
  try {
    return JSON.parse(text);
  } catch {
    return parseValue(text);
  }
}
