import type { Column, Table, Wording } from "@bagwood/core";
import { cellAt } from "@bagwood/core/internal/data";
import { showDate } from "@bagwood/core/internal/messages";

/** What the page shows of a table. The table itself stays in the worker. */
export interface Preview {
  readonly rowCount: number;
  /** How a file was read, or whose data a sample is. */
  readonly description: Wording | string;
  readonly columns: readonly ColumnPreview[];
}

interface ColumnPreview {
  readonly name: string;
  readonly type: "numeric" | "categorical" | "date" | "time" | "duration" | "empty";
  readonly firstValues: string;
}

export function previewOf(table: Table, description: Preview["description"]): Preview {
  return { rowCount: table.rowCount, description, columns: table.columns.map(previewColumn) };
}

function previewColumn(column: Column): ColumnPreview {
  const format = column.type === "numeric" ? column.dateFormat : undefined;
  const cells = Array.from(column.values.subarray(0, 3), (value, row) => {
    if (Number.isNaN(value)) return "–";
    return format ? showDate(value, format) : String(cellAt(column, row));
  });
  const isClock = format === "time" || format === "duration";
  const type = isClock ? format : format ? "date" : column.type;
  return {
    name: column.name,
    type: column.values.every(Number.isNaN) ? "empty" : type,
    firstValues: cells.join(" · ").slice(0, 200),
  };
}
