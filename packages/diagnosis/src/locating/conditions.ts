import type { Column, Wording } from "@bagwood/core";
import { inEnglish, joined, showDate, showExact } from "@bagwood/core/internal/messages";
import type { Condition } from "./results.ts";
import type { Test } from "./rules.ts";

/** A number or a date of this column, as people write it. */
export function valueText(column: Column, value: number): string {
  const dateFormat = column.type === "numeric" ? column.dateFormat : undefined;
  return dateFormat === undefined ? showExact(value) : showDate(value, dateFormat);
}

type Facts = Omit<Condition, "text">;

/** Says a rule as data and in words. */
export function describeRule(tests: readonly Test[]): {
  conditions: Condition[];
  wording: Wording;
} {
  const facts = tests.map(factsOf);
  const words = facts.map((one, k) => wordCondition(one, tests[k]!.bins.column));
  const conditions = facts.map((one, k) => ({ ...one, text: inEnglish(words[k]) }));
  return { conditions, wording: joined(words, { en: " and ", ja: " かつ " }) };
}

function factsOf({ bins: { column, cuts }, holds }: Test): Facts {
  const [present, orMissing] = [holds.subarray(0, -1), holds.at(-1) === 1];
  if (!present.includes(1) || !present.includes(0)) {
    const operator = present.includes(1) ? "is present" : "is missing";
    return { column: column.name, values: [], orMissing: false, operator };
  }
  if (column.type === "categorical") {
    const values = column.levels.filter((_, code) => present[code]);
    return { column: column.name, operator: "in", values, orMissing };
  }
  const values = [cuts[present.indexOf(1 - present[0]!) - 1]!];
  return { column: column.name, operator: present[0] ? "<" : ">=", values, orMissing };
}

function wordCondition({ column: name, operator, values, orMissing }: Facts, of: Column): Wording {
  if (operator === "is missing") return { en: `${name} is missing`, ja: `${name} が欠損` };
  if (operator === "is present") return { en: `${name} is present`, ja: `${name} に値がある` };
  const among = values.length === 1 ? `= ${values[0]}` : `∈ {${values.join(", ")}}`;
  const test = operator === "in" ? among : `${operator} ${valueText(of, Number(values[0]))}`;
  return {
    en: `${name} ${test}${orMissing ? " or missing" : ""}`,
    ja: `${name} ${test}${orMissing ? "（欠損を含む）" : ""}`,
  };
}
