import type { Warning } from "../../messages/errors.ts";
import { calendarFormats, clockFormats, type DateFormat, isDate } from "../cells/date-text.ts";
import { Form } from "../cells/forms.ts";
import type { NumericFeature } from "../table.ts";
import { NumberView } from "./as-numbers.ts";
import { leadingZeros, mixedColumn, storedAsText, unreadValues } from "./category-notes.ts";
import { viewDates } from "./date-column.ts";
import { removeStatusFlags } from "./flagged-numbers.ts";
import { areFew, areGrades, areRunTogether, lookalikeCode, zeroLedCode } from "./labels.ts";
import type { Candidate, Plan } from "./plan.ts";
import type { TypingContext } from "./typing-context.ts";

/** Decides whether a column holds numbers, dates or categories. A model's feature decides for it. */
export function planColumn(candidate: Candidate, context: TypingContext): Plan {
  const { feature, given } = candidate;
  if (given === "categorical" || feature?.type === "categorical") return candidate;
  const planCells = (cells: Candidate, context: TypingContext): Plan =>
    feature ? followFeature(cells, feature, context) : inferPlan(cells, context);
  const unflagged = removeStatusFlags(candidate, context.markers);
  if (unflagged) {
    const plan = planCells({ ...candidate, raw: unflagged.raw }, { ...context, warnings: [] });
    if ("numbers" in plan) {
      context.warnings.push(unflagged.warning);
      return { ...candidate, numbers: plan.numbers };
    }
  }
  return planCells(candidate, context);
}

function followFeature(
  candidate: Candidate,
  feature: NumericFeature,
  context: TypingContext,
): Plan {
  const { notation, unit } = feature;
  const trained = feature.dateFormat as DateFormat | undefined;
  if (!trained) {
    const seesPercent = notation !== undefined || unit !== undefined;
    return { ...candidate, numbers: new NumberView(candidate.raw, context.markers, seesPercent) };
  }
  const dates = viewDates(candidate, context);
  if (clockFormats.includes(trained)) {
    return { ...candidate, dates, formats: [dates.bestFormats(clockFormats)[0] ?? trained] };
  }
  const order = context.options.dateOrder ?? trained;
  // Dates that needed no order in training leave this file to show its own.
  const formats = order === "iso" ? dates.bestFormats(calendarFormats) : [];
  return { ...candidate, dates, formats: formats.length > 0 ? formats : [order] };
}

function inferPlan(candidate: Candidate, context: TypingContext): Plan {
  const { raw, given, declaredText } = candidate;
  const { options, markers, warnings } = context;
  const { dateOrder } = options;
  const dates = viewDates(candidate, context);
  const formats = dates.bestFormats([
    ...(dateOrder ? [dateOrder] : calendarFormats),
    ...clockFormats,
  ]);
  const numbers = new NumberView(raw, markers);
  const present = raw.codesWhere((text) => !markers.inValues(text));
  const asCategories = (note: Warning | false): Plan => {
    if (note) warnings.push(note);
    return candidate;
  };
  const unread = (): Warning | false => {
    const code = lookalikeCode(raw, present);
    return code !== undefined && unreadValues(candidate, raw.rowOf(code));
  };
  const mixed = (kind: "numbers" | "dates", { count, words, misfits }: Tally): Warning | false =>
    4 * count >= misfits && words.length > 0
      ? mixedColumn(candidate, raw.rowOf(words[0]!), kind)
      : unread();
  const tally = (count: number, words: number[], others: number): Tally => ({
    count,
    words,
    misfits: raw.countTexts(words) + others,
  });

  const [format] = formats;
  if (format && dates.count(format) >= numbers.count) {
    const words = present.filter(
      (code) => !dates.accepts(code, format) && !isDate(raw.texts[code]!),
    );
    const count = raw.countTexts(present) - raw.countTexts(words) + raw.datedCount;
    const cells = tally(count, words, raw.plainCount);
    if (!given && !prevails(cells)) return asCategories(mixed("dates", cells));
    return { ...candidate, dates, formats: dateOrder ? [format] : formats };
  }
  const isEmpty = numbers.count === 0 && raw.texts.every(markers.inText);
  if (given || isEmpty) return { ...candidate, numbers };
  if (numbers.count === 0) return asCategories(unread());
  if (numbers.losesDigits()) return candidate;

  const words = present.filter((code) => !numbers.accepts(code));
  const cells = tally(numbers.count, words, raw.datedCount + numbers.bareCount);
  const zeroLed = zeroLedCode(raw, present);
  if (zeroLed !== undefined) {
    return asCategories(words.length === 0 && leadingZeros(candidate, raw.rowOf(zeroLed)));
  }
  // One number beside a word, such as "1 Agree", is no amount in that unit.
  if (words.length > 0 && numbers.unit !== "" && present.length - words.length === 1) {
    return asCategories(unread());
  }
  const mayBeLabels = numbers.unit !== "" && areRunTogether(raw.texts);
  const isNumeric = (mayBeLabels ? dominates : prevails)(cells) && !areGrades(raw, present, words);
  if (!isNumeric) return asCategories(mixed("numbers", cells));
  if (!declaredText) return { ...candidate, numbers };
  const isNumber = (form: number, row: number): boolean =>
    form < Form.text || (form === Form.text && numbers.accepts(raw.values[row]!));
  return asCategories(
    !areFew(raw, present) && storedAsText(candidate, raw.forms.findIndex(isNumber)),
  );
}

/** How a column's cells divide between one kind of value and everything else. */
interface Tally {
  readonly count: number;
  /** The codes of the texts that are not of the kind. */
  readonly words: readonly number[];
  readonly misfits: number;
}

/** Whether the values make the column theirs, so that its other cells are slips and not categories. */
function prevails(cells: Tally): boolean {
  return (
    dominates(cells) || (cells.words.length <= 3 && cells.count >= Math.min(cells.misfits, 30))
  );
}

function dominates({ count, misfits }: Tally): boolean {
  return count >= 9 * misfits;
}
