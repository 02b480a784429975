// What there is to try, besides a forest's own settings and the other learners.
import { InputError } from "@bagwood/core";
import { calendarColumns, getFeatureColumn } from "@bagwood/core/internal/data";
import { en, ja, option, show, suggestion } from "@bagwood/core/internal/messages";
import type { Inquiry } from "../inquiry/inquiry.ts";
import { type Candidate, noChange } from "./change.ts";

/** The parts of every date that has any. */
export function calendarCandidates({ data }: Inquiry): Candidate[] {
  const calendar = data.features
    .filter((_, index) => calendarColumns(data, getFeatureColumn(data, index)).length > 0)
    .map(({ name }) => name);
  return calendar.length > 0
    ? [{ action: "calendar-parts", change: { ...noChange, calendar } }]
    : [];
}

/** Ten members remove nine tenths of the variance that bagging can. */
const baggedMembers = 10;

export const baggingCandidate: Candidate = {
  action: "bagging",
  change: { ...noChange, learner: "bagging", options: { nEstimators: baggedMembers } },
};

/** For each option that the user names, one candidate for each of its values. */
export function variedCandidates(
  { learner }: Inquiry,
  vary: Readonly<Record<string, readonly unknown[]>> = {},
): Candidate[][] {
  return Object.entries(vary).map(([name, values]) => {
    if (learner.takesAnyOption || learner.optionNames.includes(name)) {
      return values.map((value) => ({
        action: "other-setting",
        change: { ...noChange, options: { [name]: value } },
      }));
    }
    const others = suggestion(name, learner.optionNames);
    throw new InputError("invalid-option", {
      en: en`${option("vary")} names ${show(name)}, which is not an option of ${show(learner.name)}.
        ${others}`,
      ja: ja`${option("vary")} に指定した ${show(name)} は、${show(learner.name)} のオプションではありません。${others}`,
    });
  });
}
