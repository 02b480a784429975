import { InputError, type Wording } from "@bagwood/core";
import { type SpellOption, spell, spellingOf } from "@bagwood/core/internal/messages";

export type { SpellOption } from "@bagwood/core/internal/messages";

/** Spells an option as a command-line flag: `--header-row 2`, `--no-header`, `--missing=-200`. */
export const asFlag: SpellOption = (option, value) => {
  const flag = option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  if (typeof value === "boolean") return value ? `--${flag}` : `--no-${flag}`;
  const text = String(value);
  return `--${flag}${text.startsWith("-") ? "=" : " "}${shellWord(text)}`;
};

/** Keeps text whole in a shell, which would expand a dollar sign or a backtick within double quotes. */
export function shellWord(text: string): string {
  if (/^(?!,|\.$)[\p{L}\p{N}_.,:/=%+-]+$/u.test(text)) return text;
  return /[$`!\\]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : JSON.stringify(text);
}

/** Writes the message of an error, a warning or a problem again, as a caller's `spellOption` asks. */
export function respelled<Said extends { readonly message: string; readonly wording?: Wording }>(
  said: Said,
  spellOption: SpellOption | undefined,
): Said {
  if (!spellOption || !said.wording) return said;
  const message = spell(said.wording, spellingOf(spellOption));
  return said instanceof InputError ? Object.assign(said, { message }) : { ...said, message };
}
