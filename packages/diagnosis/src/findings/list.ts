import type { Wording } from "@bagwood/core";
import { type Spelling, spell } from "@bagwood/core/internal/messages";
import type { Agenda, Booked } from "../inquiry/agenda.ts";
import type { Inquiry } from "../inquiry/inquiry.ts";
import type { Assessment } from "../measuring/assessment.ts";
import { cappedTarget } from "./capped-target.ts";
import { constantColumn, constantTarget } from "./constant.ts";
import { dominantRows } from "./dominant-rows.ts";
import { duplicateRows } from "./duplicate-rows.ts";
import type { Evidence, Finding } from "./finding.ts";
import { fitsCapped } from "./fits-capped.ts";
import { groupsSpanTime } from "./groups-span-time.ts";
import { identifier } from "./identifier.ts";
import { leak } from "./leak.ts";
import { leaveOutBias } from "./leave-out-bias.ts";
import { outOfBagGap } from "./out-of-bag-gap.ts";
import { rareClasses } from "./rare-classes.ts";
import { series } from "./series.ts";
import { tooFewRows } from "./too-few-rows.ts";
import { unseenValues } from "./unseen-values.ts";

/** Every kind of warning, the gravest first. */
const findings = [
  leak,
  tooFewRows,
  constantTarget,
  dominantRows,
  series,
  unseenValues,
  identifier,
  duplicateRows,
  cappedTarget,
  rareClasses,
  constantColumn,
  groupsSpanTime,
  outOfBagGap,
  leaveOutBias,
  fitsCapped,
] as const;

/** What a {@link DataWarning} says. */
export type WarningFacts = ReturnType<(typeof findings)[number]["detect"]>[number];

/** A `Warning` that also holds, as data, every fact in its message. Tell them apart by `code`. */
export type DataWarning = WarningFacts & {
  /** What was found, in English. */
  readonly message: string;
  /** The message in each language, in parts. */
  readonly wording?: Wording;
};

/** Runs every detector, and words what they find. */
export function findWarnings(evidence: Evidence, spelling: Spelling): DataWarning[] {
  return findings.flatMap((finding: Finding<WarningFacts>) => {
    const measured = evidence.fitted?.checked?.get(finding) as readonly WarningFacts[] | undefined;
    return (measured ?? finding.detect(evidence)).map((facts) => {
      const wording = finding.word(facts, evidence.summary);
      return { ...facts, message: spell(wording, spelling), wording };
    });
  });
}

/** Books the fits of the findings that take any. They start from the model's own assessment. */
export function bookChecks(
  inquiry: Inquiry,
  agenda: Agenda,
): Booked<Map<object, readonly object[]>, Assessment> {
  const booked = findings.map(
    ({ measure }: Finding<WarningFacts>) =>
      measure && agenda.bookIfAffordable("checks", measure(inquiry)),
  );
  return async (own) => {
    const checked = new Map<object, readonly object[]>();
    for (const [i, run] of booked.entries()) if (run) checked.set(findings[i]!, await run(own));
    return checked;
  };
}
