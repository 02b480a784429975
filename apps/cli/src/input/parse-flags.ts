import { InputError } from "@bagwood/core";
import { en, ja, listed, option } from "@bagwood/core/internal/messages";
import { checkValue, rule } from "@bagwood/core/internal/options";
import type { Flag, Flags } from "../definitions/flag.ts";
import { parseValue } from "../definitions/parse-value.ts";
import { localFlags } from "../definitions/run-flags.ts";
import { refuseUnaccompanied } from "./refuse-flags.ts";

/** The text after each use of a flag, or `true` or `false` for one that stands alone. */
export type TypedFlags = Readonly<Record<string, readonly string[] | boolean>>;

/** Gives each typed flag the value that a library takes, refusing any that would go unheard. */
export function parseFlags(flags: Flags, typed: TypedFlags): Record<string, unknown> {
  const known: Flags = { ...localFlags, ...flags };
  refuseUnaccompanied(flags, typed);
  return Object.fromEntries(
    Object.entries(typed).map(([name, texts]) => [
      name,
      typeof texts === "boolean" ? texts : parseFlag(name, known[name]!, texts),
    ]),
  );
}

function parseFlag(name: string, flag: Flag, texts: readonly string[]): unknown {
  const values = texts.map((text) => parseValue(text, flag));
  if (["list", "numbers", "repeated"].includes(flag.kind)) return values.flat();
  // The threads change no result, so a later word may overrule a script's own.
  if (new Set(texts).size > 1 && name !== "threads") {
    // A URL may hold a password.
    const given = flag.value !== "URL" && listed(texts);
    throw new InputError("invalid-option", {
      en: en`${option(name)} takes one value, but was given ${given || "several"}. Keep one.`,
      ja: ja`${option(name)} の値は 1 つだけですが、${given || "複数の値"} が指定されました。
        どれか 1 つにしてください。`,
    });
  }
  if (flag.choices) checkValue("bagwood", name, texts.at(-1), rule.oneOf(...flag.choices));
  return values.at(-1);
}
