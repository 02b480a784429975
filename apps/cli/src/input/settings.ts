// Takes `--option`, `--vary` and the learners' own flags to the learners that have them.
import { InputError, type Learner } from "@bagwood/core";
import { isExternalKind, kindsIn } from "@bagwood/core/internal/learners";
import { en, ja, listed, show, suggestion } from "@bagwood/core/internal/messages";
import { splitList } from "@bagwood/core/internal/options";
import { ensembleRules } from "@bagwood/ensemble/internal";
import {
  camelCase,
  type Flags,
  flagName,
  given,
  hyphenate,
  type Values,
} from "../definitions/flag.ts";
import { listLearnersWithOption } from "../definitions/learner-catalog.ts";
import type { learnerFlags } from "../definitions/learner-flags.ts";
import { parseForeignValue, parseValue } from "../definitions/parse-value.ts";
import { settingFlags } from "../definitions/setting-flags.ts";
import { refuseFlags } from "./refuse-flags.ts";

type LearnerValues = Values<typeof learnerFlags>;

/** Gives each setting to all the learners that have it, and refuses one that none has. */
export function withSettings(learners: readonly Learner[], flags: LearnerValues): Learner[] {
  const flagged: [string, unknown][] = Object.entries(given(settingFlags, flags));
  const typed = (flags.option ?? []).map((text) =>
    splitAssignment("--option", text, "shrinkage=0.1"),
  );
  for (const [name] of flagged) {
    if (!learners.some(({ optionNames }) => optionNames.includes(name))) refuseFlag(name, learners);
  }
  for (const [name] of typed) {
    if (!learners.some((learner) => optionOf(learner, name))) refuseOption(name, learners);
  }
  return learners.map((learner) => {
    const settings = flagged.filter(([name]) => learner.optionNames.includes(name));
    for (const [name, text] of typed) {
      const option = optionOf(learner, name);
      if (option) settings.push([option, readValue(learner, option, text)]);
    }
    return learner.with(Object.fromEntries(settings));
  });
}

/** The name in `--vary NAME=VALUES`, as Bagwood's own learners spell it. */
export function variedName(text: string): string {
  return camelCase(splitVary(text)[0]);
}

/** Reads `--vary NAME=VALUES` for a learner. `others` are what else the command can vary. */
export function varied(
  learner: Learner,
  text: string,
  flags: LearnerValues,
  others: Flags = {},
): { vary: string; values: unknown[] } {
  const [name, list] = splitVary(text);
  const vary = Object.hasOwn(others, camelCase(name)) ? camelCase(name) : optionOf(learner, name);
  if (vary === undefined) {
    const advice = suggestion(
      name,
      [...learner.optionNames, ...Object.keys(others)].map(hyphenate),
    );
    throw new InputError("invalid-option", {
      en: en`--vary: the learner ${show(learner.name)} has no setting ${show(name)}. ${advice}`,
      ja: ja`--vary: 学習器 ${show(learner.name)} に設定 ${show(name)} はありません。${advice}`,
    });
  }
  const reason = { en: "--vary sets it", ja: "--vary で指定している" };
  const flag = flagOf({ ...settingFlags, ...others }, vary);
  if (flag) refuseFlags({ [vary]: flag }, flags, reason);
  if (flags.option?.some((set) => optionOf(learner, set.split("=")[0]!) === vary)) {
    throw new InputError("invalid-option", {
      en: en`--option ${name} does not apply, because ${reason}. Leave it out.`,
      ja: ja`${reason}ため、--option ${name} は使えません。外してください。`,
    });
  }
  const read = (item: string): unknown =>
    Object.hasOwn(others, vary) ? parseValue(item, flag) : readValue(learner, vary, item);
  return { vary, values: splitList(list).map(read) };
}

/** The learner's own name for what was typed: `max-depth` may be maxDepth, max_depth or max.depth. */
function optionOf({ optionNames, takesAnyOption }: Learner, name: string): string | undefined {
  const asPython = name.replaceAll("-", "_");
  const spellings = [camelCase(name), asPython, name.replaceAll("-", ".")];
  const known = spellings.find((spelling) => optionNames.includes(spelling));
  return known ?? (takesAnyOption ? asPython : undefined);
}

function readValue({ spec }: Learner, option: string, text: string): unknown {
  const isForBagging = spec.base && Object.hasOwn(ensembleRules, option);
  if (kindsIn(spec).some(isExternalKind) && !isForBagging) return parseForeignValue(text);
  const flag = flagOf(settingFlags, option);
  // A user's own option may share a flag's name, and not its rule.
  return parseValue(text, spec.kind.startsWith("custom:") ? undefined : flag);
}

function flagOf(flags: Flags, option: string): Flags[string] | undefined {
  return Object.hasOwn(flags, option) ? flags[option] : undefined;
}

function splitVary(text: string): [string, string] {
  return splitAssignment("--vary", text, "max-depth=1,2,4,8");
}

/** Cuts `NAME=VALUE`, as `--option` and `--vary` take it. */
function splitAssignment(flag: string, text: string, example: string): [string, string] {
  const [, name, value] = /^-*([^=]+)=(.+)$/s.exec(text) ?? [];
  if (name && value) return [name, value];
  throw new InputError("invalid-option", {
    en: `${flag} takes a name, = and a value, such as ${example}; got ${show(text)}.`,
    ja: `${flag} は ${example} のように「名前=値」で指定します。${show(text)} は使えません。`,
  });
}

function refuseOption(name: string, learners: readonly Learner[]): never {
  if (flagOf(settingFlags, camelCase(name))) refuseFlag(camelCase(name), learners);
  const chosen = listed(learners.map((learner) => learner.name));
  const advice = suggestion(
    name,
    learners.flatMap(({ optionNames }) => optionNames),
  );
  throw new InputError("invalid-option", {
    en: en`There is no option ${show(name)} in ${chosen}. ${advice}`,
    ja: ja`${chosen} にオプション ${show(name)} はありません。${advice}`,
  });
}

function refuseFlag(option: string, learners: readonly Learner[]): never {
  const chosen = listed(learners.map(({ name }) => name));
  const flag = flagName(option, flagOf(settingFlags, option));
  const own = learners.map((learner) => optionOf(learner, hyphenate(option))).find(Boolean);
  const owners = listed(listLearnersWithOption(option));
  const advice = own
    ? { en: `Write --option ${own}=VALUE.`, ja: `--option ${own}=値 と指定してください。` }
    : {
        en: en`Leave it out, or pass --learner with one of ${owners}.`,
        ja: ja`外すか、--learner に ${owners} のいずれかを指定してください。`,
      };
  throw new InputError("invalid-option", {
    en: en`${flag} does not apply to ${chosen}. ${advice}`,
    ja: ja`${flag} は ${chosen} には使えません。${advice}`,
  });
}
