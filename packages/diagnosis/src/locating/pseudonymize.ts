import type { Column, Feature } from "@bagwood/core";
import { detectPersonalColumn } from "@bagwood/core/internal/data";

/**
 * Replaces each value of a column that identifies people by the number of the first row that holds
 * it, as `#17`. A column that the user kept as a feature is returned unchanged.
 */
export function pseudonymizeColumn(
  column: Column,
  features: readonly Feature[],
  rowNumbers?: ArrayLike<number>,
): Column {
  const { name } = column;
  const isFeature = features.some((feature) => feature.name === name);
  if (isFeature || !detectPersonalColumn(column)) return column;
  const codes = new Map<number, number>();
  const levels: string[] = [];
  const values = column.values.map((value, row) => {
    if (Number.isNaN(value)) return NaN;
    if (!codes.has(value)) codes.set(value, levels.push(`#${rowNumbers?.[row] ?? row + 1}`) - 1);
    return codes.get(value)!;
  });
  return { name, type: "categorical", levels, values };
}
