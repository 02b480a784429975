import { InputError, type InputErrorCode, wordingOf } from "../../messages/errors.ts";
import { show } from "../../messages/show.ts";
import { joined } from "../../messages/spell.ts";
import { column, en, ja, option, type Wording } from "../../messages/wording.ts";
import { type DateFormat, isDate } from "../cells/date-text.ts";
import { parseNumber } from "../cells/number-text.ts";
import { getBoundaryAdvice } from "./boundary-advice.ts";
import { isPersonalCandidate } from "./personal-candidate.ts";
import type { Candidate, DatePlan, NumberPlan } from "./plan.ts";

/** Why a column cannot be trusted as it was read. It is an error once the column is used. */
export interface ColumnProblem {
  /** The column's name. */
  readonly column: string;
  /** The code of the error that using the column throws. */
  readonly code: InputErrorCode;
  /** What is wrong and what to do, in English. */
  readonly message: string;
  /** The message in each language, in parts that a command or a page spells its own way. */
  readonly wording?: Wording;
}

export interface Problem {
  readonly code: InputErrorCode;
  readonly wording: Wording;
}

export function problemError(problem: ColumnProblem): InputError {
  // The message keeps the spelling that the read was asked for.
  return Object.assign(new InputError(problem.code, wordingOf(problem)), {
    message: problem.message,
  });
}

/** Shows a cell and where it is: `"inf" in line 4`. Personal data is located, but not quoted. */
export function cellIn(candidate: Candidate, row: number): Wording {
  const where = candidate.table.locate(row);
  if (isPersonalCandidate(candidate))
    return { en: en`the value in ${where}`, ja: ja`${where}の値` };
  const text = show(candidate.raw.textAt(row));
  return { en: en`${text} in ${where}`, ja: ja`${where}の ${text}` };
}

/** The subject of a sentence about one cell. */
export function holding(candidate: Candidate, row: number): Wording {
  const [name, cell] = [column(candidate.name), cellIn(candidate, row)];
  return { en: en`Column ${name} holds ${cell}`, ja: ja`列 ${name} の ${cell} は` };
}

export function strayCell(plan: NumberPlan | DatePlan, row: number): Problem {
  const { name, raw, feature, table } = plan;
  const text = raw.textAt(row);
  const code = feature ? "invalid-value" : "ambiguous-file";
  const cause = table.describeInterruption?.(row) ?? describeMismatch(plan, row);
  if (cause) return { code, wording: cause };
  const format = "dates" in plan ? plan.formats[0] : undefined;
  const missing = option("missing", isPersonalCandidate(plan) ? undefined : [text]);
  const order = option("dateOrder", "dmy");
  const decimal = option("decimal", text.includes(",") ? "," : ".");
  const categorical = option("categorical", [name]);
  const cures = joined(
    [
      getBoundaryAdvice(plan, row),
      { en: en`pass ${missing} if it means missing`, ja: ja`欠損を表すなら ${missing}` },
      format &&
        isDate(text) && {
          en: en`give the order of day and month, as in ${order}`,
          ja: ja`月日の順序が違うなら ${order} など`,
        },
      !format &&
        /\d[.,]\d/.test(text) &&
        parseNumber(text) && {
          en: en`give the decimal mark, as in ${decimal}`,
          ja: ja`小数点が違うなら ${decimal}`,
        },
      !feature && {
        en: en`read the column as categories with ${categorical}`,
        ja: ja`カテゴリの列なら ${categorical}`,
      },
    ],
    { en: ", or ", ja: "、" },
  );
  const { kind, example } = kindOf(format, "numbers" in plan && !feature ? plan.numbers.unit : "");
  const reason = feature
    ? {
        en: en`but the model needs ${kind} there${example && `, written as in training or as ${example}`}`,
        ja: ja`${kind}として読めません${example && `（訓練時と同じ形か、${example} の形で書きます）`}`,
      }
    : {
        en: en`unlike the ${kind} in its other cells`,
        ja: ja`ほかのセルのような${kind}ではありません`,
      };
  return {
    code,
    wording: {
      en: en`${holding(plan, row)}, ${reason}. Correct the cell, or ${cures}.`,
      ja: ja`${holding(plan, row)}、${reason}。セルを直すか、${cures} を指定してください。`,
    },
  };
}

/** Describes a cell that repeats the header, or a number whose suffix differs from the others'. */
function describeMismatch(plan: NumberPlan | DatePlan, row: number): Wording | undefined {
  const { name, raw, feature, table } = plan;
  const text = raw.textAt(row);
  if (text === name && row > 0 && table.getRowNumber) {
    const above = option("lastRow", table.getRowNumber(row - 1));
    const below = option("headerRow", table.getRowNumber(row));
    return {
      en: en`The header is repeated in ${table.locate(row)}. Delete that row, or pass ${above} for the
        rows above it or ${below} for those below.`,
      ja: ja`${table.locate(row)}で見出しが繰り返されています。その行を削除するか、上の行を読むには ${above}、
        下の行を読むには ${below} を指定してください。`,
    };
  }
  if (!("numbers" in plan) || isDate(text)) return undefined;
  const suffix = parseNumber(text)?.unit ?? /^-?[\d.,]*\d +([^\d.,].*|\d\))$/.exec(text)?.[1];
  if (suffix === undefined || suffix === plan.numbers.unit) return undefined;
  const formatSuffix = (unit: string): Wording =>
    unit
      ? { en: `the unit or flag ${show(unit)}`, ja: `単位か注記記号の ${show(unit)} 付き` }
      : { en: "no unit", ja: "単位なし" };
  const cellSuffix = formatSuffix(suffix);
  const columnSuffix = formatSuffix(plan.numbers.unit);
  // A missing-value token is no remedy for a plain number, or for one of many flagged numbers.
  const mismatchCount = raw.codesWhere((other) => other.endsWith(suffix)).length;
  const missing = option("missing", isPersonalCandidate(plan) ? undefined : [text]);
  const categorical = option("categorical", [name]);
  const alternatives = [
    getBoundaryAdvice(plan, row),
    suffix !== "" &&
      mismatchCount <= 1 && {
        en: en`pass ${missing} if it means missing`,
        ja: ja`欠損を表すなら ${missing}`,
      },
    !feature && {
      en: en`read the column as categories with ${categorical}`,
      ja: ja`カテゴリの列なら ${categorical}`,
    },
  ];
  const advice = alternatives.some(Boolean) && joined(alternatives, { en: ", or ", ja: "、" });
  return {
    en: en`${holding(plan, row)}, which has ${cellSuffix}, while the column's other numbers have
      ${columnSuffix}. Write every number in one unit and without flags${advice && en`, or ${advice}`}.`,
    ja: ja`${holding(plan, row)}${cellSuffix}ですが、ほかの数値は${columnSuffix}です。単位をそろえ、注記記号を
      外してください。${advice && ja`あるいは、${advice} を指定してください。`}`,
  };
}

function kindOf(format: DateFormat | undefined, unit: string): { kind: Wording; example?: string } {
  if (format === "time") return { kind: { en: "times", ja: "時刻" }, example: "18:30:00" };
  if (format === "duration") return { kind: { en: "durations", ja: "時間" }, example: "1:08:11" };
  if (format) return { kind: { en: "dates", ja: "日付" }, example: "2024-03-31" };
  if (unit) return { kind: { en: `amounts in ${show(unit)}`, ja: `単位 ${show(unit)} の数値` } };
  return { kind: { en: "finite numbers", ja: "有限の数値" } };
}

/** A cell that can be read in two ways, and the option that settles each. */
export function doubtfulCell(
  plan: Candidate,
  row: number,
  doubt: Wording,
  choices: readonly Wording[],
): Problem {
  const cures = joined(choices, { en: ", or ", ja: "、" });
  return {
    code: "ambiguous-file",
    wording: {
      en: en`${holding(plan, row)}, ${doubt}. Pass ${cures}.`,
      ja: ja`${holding(plan, row)}、${doubt}。${cures} を指定してください。`,
    },
  };
}

/** One way out of a doubt: an option, and when to choose it. */
export function choice(name: string, value: string, when: Wording): Wording {
  return { en: en`${option(name, value)} if ${when}`, ja: ja`${when}なら ${option(name, value)}` };
}
