import type { Learner } from "@bagwood/core";
import type { Change } from "@bagwood/diagnosis";
import { shellWord } from "@bagwood/read/internal";
import type { FlagsOf } from "../definitions/commands.ts";
import { drawFlags, sourceFlags, timeFlag } from "../definitions/data-flags.ts";
import { camelCase, given } from "../definitions/flag.ts";
import { learnerFlags } from "../definitions/learner-flags.ts";
import { seedFlag } from "../definitions/run-flags.ts";
import { settingFlags } from "../definitions/setting-flags.ts";
import { spellFlag } from "../terminal/spell-flag.ts";

/** The run of `diagnose` that a remedy changes. */
interface Diagnosed {
  readonly source: string;
  readonly flags: FlagsOf<"diagnose">;
  readonly learner: Learner;
}

const dataFlags = { ...sourceFlags, ...timeFlag, ...drawFlags, ...seedFlag };

/** The whole command that trains the changed model, or `null` if `train` could not save it. */
export function trainCommand(diagnosed: Diagnosed, change: Change): string | null {
  const { source, flags, learner } = diagnosed;
  if (!learner.fitsAs && (change.learner ?? "bagging") === "bagging") return null;
  const { ignore = [], calendar = [], time, ...data } = given(dataFlags, flags);
  const values = {
    ...data,
    // `train` takes a time only for a learner that scores itself.
    time: change.learner || learner.leaveOut ? time : undefined,
    ignore: [...ignore, ...change.ignore],
    calendar: [...calendar, ...change.calendar],
    ...modelValues(diagnosed, change),
  };
  const words = Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined || (Array.isArray(value) && value.length === 0)) return [];
    // Unlike a list, `--option` is given once for each of its values.
    return (name === "option" ? [value].flat() : [value]).map((one) => spellFlag(name, one));
  });
  return ["bagwood train", shellWord(/^-./.test(source) ? `./${source}` : source), ...words].join(
    " ",
  );
}

function modelValues({ flags }: Diagnosed, change: Change): object {
  const { learner: name = "forest" } = flags;
  if (change.learner && change.learner !== "bagging") {
    return { learner: change.learner, ...change.options };
  }
  const { option = [], ...own } = given(learnerFlags, flags);
  const hasFlag = (setting: string): boolean => Object.hasOwn(settingFlags, setting);
  const changes = Object.entries(change.options);
  const kept = option.filter((text) => !(camelCase(text.split("=")[0]!) in change.options));
  const assigned = changes
    .filter(([setting]) => !hasFlag(setting))
    .map(
      ([setting, value]) =>
        `${setting}=${typeof value === "string" ? value : JSON.stringify(value)}`,
    );
  return {
    learner: change.learner ? `bagged:${name}` : flags.learner,
    ...own,
    ...Object.fromEntries(changes.filter(([setting]) => hasFlag(setting))),
    option: [...kept, ...assigned],
  };
}
