import type { CommanderError } from "commander";

/** Commander's refusals, by their codes. It gives the word at fault only within its message. */
const japanese: Readonly<Record<string, (word: string) => string>> = {
  "commander.unknownCommand": (word) => `${word} というコマンドはありません。`,
  "commander.unknownOption": (word) => `${word} というフラグはありません。`,
  "commander.missingArgument": (word) => `${word} を指定してください。`,
  "commander.missingMandatoryOptionValue": (word) => `${word} を指定してください。`,
  "commander.optionMissingArgument": (word) => `${word} に値がありません。`,
  "commander.excessArguments": (word) => `${word} の引数が多すぎます。`,
};

/** The lines that explain a command line that could not be parsed. */
export function usageError(
  { code, message }: CommanderError,
  words: readonly string[],
  command?: string,
): string[] {
  if (code === "commander.help") return [];
  // An unknown flag is quoted whole, and may hold the password of a URL.
  const said = message.replace(/:\/\/\S*@/g, "://…@");
  const help = `bagwood ${command ? `${command} ` : ""}--help`;
  const inJapanese = /(^| )--language[ =]ja( |$)/.test(words.join(" ")) && japanese[code];
  if (!inJapanese) {
    return [
      ...said.split("\n"),
      `Run ${help} to see ${command ? "its flags and examples" : "the commands"}.`,
    ];
  }
  const [, word = "", meant] =
    /'(.*)'.*(?:\n\(Did you mean (?:one of )?(.*)\?\))?/.exec(said) ?? [];
  return [
    `エラー: ${inJapanese(word)}${meant ? `${meant} の間違いではありませんか。` : ""}`,
    `使い方は ${help} で確認できます。`,
  ];
}
