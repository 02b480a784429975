import type { Wording } from "../../messages/wording.ts";
import { en, ja, option } from "../../messages/wording.ts";
import { Form } from "../cells/forms.ts";
import { missingMarkers } from "../cells/markers.ts";
import type { DatePlan, NumberPlan } from "./plan.ts";

/**
 * Returns the option that excludes the mismatched cell in `row`, if all the column's values are on
 * one side of it, as they are of a note below the table or a second header row.
 */
export function getBoundaryAdvice(plan: NumberPlan | DatePlan, row: number): Wording | undefined {
  const { raw, table } = plan;
  const { getRowNumber } = table;
  if (!getRowNumber) return undefined;
  const isValue = (form: number, index: number): boolean => {
    if (form !== Form.text) return form !== Form.empty;
    const code = raw.values[index]!;
    return "dates" in plan
      ? plan.dates.accepts(code, plan.formats[0]!)
      : plan.numbers.accepts(code);
  };
  const firstValueRow = raw.forms.findIndex(isValue);
  if (firstValueRow === -1) return undefined;
  if (row < firstValueRow) {
    const { inValues: isMissing } = missingMarkers({});
    let firstDataRow = firstValueRow;
    while (firstDataRow > row + 1 && isMissing(raw.textAt(firstDataRow - 1))) firstDataRow--;
    const firstRow = option("firstRow", getRowNumber(firstDataRow));
    return { en: en`skip a second header with ${firstRow}`, ja: ja`見出しの続きなら ${firstRow}` };
  }
  if (row <= raw.forms.findLastIndex(isValue)) return undefined;
  const lastRow = option("lastRow", getRowNumber(row - 1));
  return { en: en`end the table above it with ${lastRow}`, ja: ja`表の下の注記なら ${lastRow}` };
}
