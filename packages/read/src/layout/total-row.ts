import type { Column } from "@bagwood/core";
import { isBlank, type Row } from "@bagwood/core/internal/columns";
import { sum } from "@bagwood/core/internal/math";
import { en, ja, option, warning } from "@bagwood/core/internal/messages";
import type { RawTable } from "../formats/raw-table.ts";
import type { Reading } from "../read-options.ts";

const totalLabel =
  /^\s*((grand |overall )?totals?|totale|totaal|sum|summe|gesamt|insgesamt|合計|総計|計):?\s*$/i;
/** Labels that make a summary row only directly below a total. */
const averageLabel = /^\s*(average|mean|median|平均):?\s*$/i;

/** Recognizes rows of totals: those whose first cell is a word for "total" that is not a category. */
export class TotalRowDetector {
  private readonly categories: Set<unknown>;

  constructor({ options }: Reading) {
    const levels = options.features?.flatMap((feature) =>
      feature.type === "categorical" ? feature.levels : [],
    );
    this.categories = new Set(levels?.filter((level) => totalLabel.test(String(level))));
  }

  /** Must be called once for each row, in order: a label that occurs a second time is a category. */
  isTotalRow({ cells }: Row, followsTotal: boolean): boolean {
    let index = 0;
    while (index < cells.length && isBlank(cells[index])) index++;
    const label = cells[index];
    if (typeof label !== "string") return false;
    if (!totalLabel.test(label)) return followsTotal && averageLabel.test(label);
    if (this.categories.has(label.trim())) return false;
    this.categories.add(label.trim());
    return true;
  }
}

/** Warns if the last row, though it does not say so, is the sum of the others. */
export function warnOfSums(columns: readonly Column[], table: RawTable, reading: Reading): void {
  const row = table.rowCount - 1;
  const hasOpenEnd = table.format.lastRow !== undefined && reading.options.lastRow === undefined;
  if (!hasOpenEnd || table.hasTotals || row < 4) return;
  const filled = columns.filter(
    ({ type, values }) => type === "numeric" && Math.abs(values[row]!) > 1,
  );
  const isSum = ({ values }: Column): boolean =>
    Math.abs(sum(values.subarray(0, row).map((value) => value || 0)) / values[row]! - 1) < 1e-6;
  if (filled.length === 0 || !filled.every(isSum)) return;
  const drop = option("lastRow", table.format.lastRow! - 1);
  reading.warnings.push(
    warning("total-row", {
      en: en`The numbers in ${table.locate(row)} are the sums of those above. If they are totals, pass ${drop}.`,
      ja: ja`${table.locate(row)}の数値は、それより上の行の和です。合計の行であれば ${drop} を指定してください。`,
    }),
  );
}
