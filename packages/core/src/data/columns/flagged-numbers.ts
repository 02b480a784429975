import { counted, showCount } from "../../messages/counts.ts";
import type { Warning } from "../../messages/errors.ts";
import { warning } from "../../messages/errors.ts";
import { listed } from "../../messages/suggest.ts";
import { column, en, ja, option } from "../../messages/wording.ts";
import type { Markers } from "../cells/markers.ts";
import { parseNumber } from "../cells/number-text.ts";
import { RawColumn } from "../cells/raw-column.ts";
import { type FlaggedText, splitStatusFlag } from "../cells/status-flags.ts";
import { cellIn } from "./column-problem.ts";
import { areGrades } from "./labels.ts";
import type { Candidate } from "./plan.ts";

/** Provisional, estimated and revised: the letters that are more often a flag than a unit. */
const commonFlag = /[epr]/i;

/**
 * Returns the column's cells without their status flags (`102 p` gives `102`), and a warning that
 * reports them. Returns `undefined` if it has none, or if its suffixes are units or grades.
 */
export function removeStatusFlags(
  candidate: Candidate,
  markers: Markers,
): { raw: RawColumn; warning: Warning } | undefined {
  const { raw, feature, given } = candidate;
  const flaggedTexts = new Map<number, FlaggedText>();
  for (let code = 0; code < raw.texts.length; code++) {
    const flagged = splitStatusFlag(raw.texts[code]!);
    if (flagged && parseNumber(flagged.numberText) && !markers.inValues(raw.texts[code]!)) {
      flaggedTexts.set(code, flagged);
    }
  }
  if (flaggedTexts.size === 0) return undefined;

  const flaggedCodes = [...flaggedTexts.keys()];
  const presentCodes = raw.codesWhere((text) => !markers.inValues(text));
  if (!feature && !given && areGrades(raw, presentCodes, flaggedCodes)) return undefined;
  const flags = [...new Set([...flaggedTexts.values()].map(({ flag }) => flag))];
  if ([...flaggedTexts.values()].every(({ resemblesUnit }) => resemblesUnit)) {
    const otherUnits = presentCodes
      .filter((code) => !flaggedTexts.has(code))
      .map((code) => parseNumber(raw.texts[code]!)?.unit);
    // Beside `3 h`, `5 d` is days.
    if (otherUnits.some((unit) => unit && /^\p{L}/u.test(unit))) return undefined;
    const hasUnflagged = raw.plainCount > 0 || otherUnits.some((unit) => unit !== undefined);
    const hasCommonFlag = flags.some((flag) => commonFlag.test(flag));
    const trainedUnit = feature?.type === "numeric" ? feature.unit : undefined;
    if (trainedUnit && !hasCommonFlag) return undefined;
    const isUniform = flags.length === 1 && (!feature || flags[0] === trainedUnit);
    if (!hasUnflagged && (isUniform || !hasCommonFlag)) return undefined;
  }
  const texts = raw.texts.map((text, code) => flaggedTexts.get(code)?.numberText ?? text);
  return {
    raw: new RawColumn({ values: raw.values, forms: raw.forms, texts }),
    warning: createFlagWarning(candidate, flaggedCodes, flags),
  };
}

function createFlagWarning(
  candidate: Candidate,
  flaggedCodes: readonly number[],
  flags: readonly string[],
): Warning {
  const { name, raw, feature } = candidate;
  const cellCount = raw.countTexts(flaggedCodes);
  const example = cellIn(candidate, raw.rowOf(flaggedCodes[0]!));
  const override = !feature && option("categorical", [name]);
  const wording = {
    en: en`Read ${column(name)} as numbers, without the status flags (${listed(flags, 4)}) of
      ${counted(cellCount, "cell")}, such as ${example}.${override && en` If the cells are codes, pass ${override}.`}`,
    ja: ja`${column(name)} は、${example} など ${showCount(cellCount)} 個のセルの注記記号（${listed(flags, 4)}）を
      外して数値として読みました。${override && ja`コードであれば ${override} を指定してください。`}`,
  };
  return warning("status-flags", wording, { column: name, value: cellCount });
}
