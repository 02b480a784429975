import type { Warning } from "../../messages/errors.ts";
import { warning } from "../../messages/errors.ts";
import { column, en, ja, option } from "../../messages/wording.ts";
import { type Clock, hasTwoParts, likelyClock } from "../cells/clock-text.ts";
import { clockFormats, type DateFormat } from "../cells/date-text.ts";
import { chooseFirstYear, doubtfulYear, fullYear, usualFirstYear } from "../cells/short-years.ts";
import type { Column, Notation } from "../table.ts";
import { DateView, mayHoldDates } from "./as-dates.ts";
import { choice, doubtfulCell, holding, type Problem, strayCell } from "./column-problem.ts";
import type { Candidate, DatePlan } from "./plan.ts";
import type { TypingContext } from "./typing-context.ts";

/** A model's record of the column. One that has none was trained under rules that never varied. */
function recorded({ feature }: Candidate): Notation {
  if (feature?.type !== "numeric") return {};
  return feature.notation ?? { clock: "h:mm", firstYear: usualFirstYear };
}

/** Sees a column as dates, by the clock that the user, the model or its own cells give it. */
export function viewDates(candidate: Candidate, { options, markers }: TypingContext): DateView {
  const { raw } = candidate;
  if (!mayHoldDates(raw) || !raw.texts.some(hasTwoParts)) return new DateView(raw, markers, {});
  const clock = options.clock ?? recorded(candidate).clock ?? likelyClock(raw.texts) ?? "h:mm";
  return new DateView(raw, markers, { clock });
}

/** Makes a column of dates, times or durations. `orders` are those that the file's columns prove. */
export function dateColumn(
  plan: DatePlan,
  orders: ReadonlySet<DateFormat>,
  context: TypingContext,
): Column | Problem {
  const { name, formats } = plan;
  const agreed = formats.filter((format) => !clockFormats.includes(format) && orders.has(format));
  const [dateFormat = "iso", rival] = agreed.length === 1 ? agreed : formats;
  const stray = plan.dates.strayRow(dateFormat);
  if (stray !== -1) return strayCell(plan, stray);
  if (rival) return doubtfulOrder(plan, plan.dates.differingRow(dateFormat, rival));
  const isClock = clockFormats.includes(dateFormat);
  const problem = isClock && checkClock(plan, context);
  if (problem) return problem;
  const dates = isClock ? plan.dates : withCentury(plan, dateFormat, context);
  const { notation } = dates;
  const values = dates.convert(dateFormat);
  const utcOffsets = isClock ? undefined : dates.getUtcOffsets();
  return { name, type: "numeric", dateFormat, notation, values, ...(utcOffsets && { utcOffsets }) };
}

const firstParts = {
  dmy: { en: "the day comes first", ja: "日が先" },
  mdy: { en: "the month comes first", ja: "月が先" },
  ymd: { en: "the year comes first", ja: "年が先" },
};

function doubtfulOrder(plan: DatePlan, row: number): Problem {
  const choices = Object.entries(firstParts)
    .filter(([order]) => plan.formats.includes(order as DateFormat))
    .map(([order, when]) => choice("dateOrder", order, when));
  const doubt = plan.formats.includes("time")
    ? {
        en: "which could be a date or a time (write times with colons)",
        ja: "日付とも時刻とも読めます（時刻はコロンで区切ります）",
      }
    : { en: "which can be read in more than one way", ja: "何通りにも読めます" };
  return doubtfulCell(plan, row, doubt, choices);
}

const clocks = {
  "h:mm": { en: "hours and minutes", ja: "時と分" },
  "m:ss": { en: "minutes and seconds", ja: "分と秒" },
};

function clockChoice(clock: Clock): ReturnType<typeof choice> {
  return choice("clock", clock, { en: en`those are ${clocks[clock]}`, ja: clocks[clock].ja });
}

/** Says how `2:05` was read where that was a guess, and refuses a guess that a model cannot afford. */
function checkClock(plan: DatePlan, { options, warnings }: TypingContext): Problem | undefined {
  const { raw, feature, name } = plan;
  const { clock } = plan.dates.notation;
  const [code] = raw.codesWhere(hasTwoParts);
  const record = feature?.type === "numeric" ? feature : undefined;
  if (!clock || code === undefined || options.clock || (record && !record.notation))
    return undefined;
  const [row, likely, trained] = [raw.rowOf(code), likelyClock(raw.texts), record?.notation?.clock];
  const isUnsettled = record?.dateFormat === "duration" && !trained && !likely;
  if (isUnsettled || (trained === "h:mm" && likely === "m:ss")) {
    const doubt = {
      en: "whose parts training does not settle",
      ja: "訓練時の書き方からは単位が決まりません",
    };
    return doubtfulCell(plan, row, doubt, [clockChoice("h:mm"), clockChoice("m:ss")]);
  }
  if (trained || !likely) return undefined;
  const other = clockChoice(clock === "h:mm" ? "m:ss" : "h:mm");
  const wording = {
    en: en`${holding(plan, row)}, which was read as ${clocks[clock]}. Pass ${other}.`,
    ja: ja`${holding(plan, row)}、${clocks[clock]}として読みました。${other} を指定してください。`,
  };
  warnings.push(warning("assumed-clock", wording, { column: name, value: clock }));
  return undefined;
}

/** Gives two-digit years their century. */
function withCentury(plan: DatePlan, format: DateFormat, context: TypingContext): DateView {
  const digits = plan.dates.shortYears(format);
  if (digits.length === 0) return plan.dates;
  const given = context.options.firstYear ?? recorded(plan).firstYear;
  const firstYear = given ?? chooseFirstYear(digits);
  const years = [...new Set(digits)].map((year) => fullYear(year, firstYear)).sort();
  const isDoubtful = firstYear !== usualFirstYear || years.at(-1)! >= doubtfulYear;
  if (given === undefined && isDoubtful) context.warnings.push(assumedCentury(plan.name, years));
  return new DateView(plan.raw, context.markers, { firstYear });
}

function assumedCentury(name: string, years: readonly number[]): Warning {
  const [first, last] = [years[0]!, years.at(-1)!];
  const cure = option("firstYear", first >= 2000 ? first - 100 : first + 100);
  const wording = {
    en: en`Read the two-digit years of ${column(name)} as ${first} to ${last}. If that is wrong, give the
      earliest year, as in ${cure}.`,
    ja: ja`${column(name)} の 2 桁の年を ${first}〜${last} 年として読みました。違う場合は、${cure} のように
      最も古い年を指定してください。`,
  };
  return warning("assumed-century", wording, { column: name, value: first });
}
