import {
  commonest,
  isBlank,
  normalizeText,
  type Row,
  textOf,
} from "@bagwood/core/internal/columns";

/** One name for each cell of an ordinary row of data, blank where the header gives none. */
export function columnNames(
  header: Row | undefined,
  data: readonly Row[],
  mayNameRows: boolean,
): string[] {
  const width = commonest(data.map(({ cells }) => cells.length));
  const names = (header?.cells ?? []).map((cell) =>
    normalizeText(textOf(cell)).replace(/\s+/g, " "),
  );
  if (data.length === 0) return names;
  const endsBlank =
    names.slice(width).every(isBlank) &&
    data.every(({ cells }) => cells.slice(names.length, width).every(isBlank));
  if (!header || endsBlank) return Array.from({ length: width }, (_, at) => names[at] ?? "");
  const namesRows =
    mayNameRows &&
    data.every(({ cells }) => cells.length === names.length + 1) &&
    new Set(data.map(({ cells }) => cells[0])).size === data.length;
  return namesRows ? ["", ...names] : names;
}
