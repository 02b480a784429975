import type { Column, Warning } from "@bagwood/core";
import { detectPersonalColumn } from "@bagwood/core/internal/data";
import { en, ja, listed, option, show, warning } from "@bagwood/core/internal/messages";

/** Warns of numbers such as -200 or 9999 that a logger may have written for "no reading". */
export function sentinelWarnings(columns: readonly Column[]): Warning[] {
  const holders = new Map<number, string[]>();
  for (const column of columns) {
    if (column.type !== "numeric" || column.dateFormat || detectPersonalColumn(column)) continue;
    const value = sentinelIn(column.values);
    if (value !== undefined) holders.set(value, [...(holders.get(value) ?? []), column.name]);
  }
  return [...holders].map(([value, names]) => {
    const cure = option("missing", [value]);
    const wording = {
      en: en`${value} recurs far from the other values of ${listed(names, 3)}. If it means missing, pass ${cure}.`,
      ja: ja`${listed(names, 3)} で、ほかの値から離れた ${value} が繰り返し現れます。欠損を表すなら ${cure} を
        指定してください。`,
    };
    return warning("possible-missing-marker", wording, { value });
  });
}

/** Warns of two markers, such as -999 and 9, that are one number of the table cut at its comma. */
export function splitMarkers(
  columns: readonly Column[],
  markers: readonly (string | number)[] = [],
): Warning[] {
  return markers.slice(1).flatMap((second, at) => {
    const first = markers[at]!;
    const value = Number(`${first}.${second}`);
    const holds = (column: Column): boolean =>
      column.type === "numeric" &&
      column.notation?.decimal === "," &&
      column.values.includes(value);
    if (Number.isNaN(value) || !columns.some(holds)) return [];
    const [whole, cure] = [show(`${first},${second}`), option("missing", [value])];
    const wording = {
      en: en`Took ${first} and ${second} for two markers, but the table holds ${whole}. If that is the
        marker, pass ${cure} instead.`,
      ja: ja`${first} と ${second} を別々の欠損の値としましたが、表には ${whole} があります。こちらが欠損を
        表すなら、代わりに ${cure} を指定してください。`,
    };
    return [warning("possible-missing-marker", wording, { value })];
  });
}

/** Finds an extreme that repeats, is round, and stands apart from everything else. */
function sentinelIn(values: Float64Array): number | undefined {
  let [least, nextLeast, most, nextMost] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let row = 0; row < values.length; row++) {
    const value = values[row]!;
    if (value < nextLeast && value !== least) {
      nextLeast = Math.max(least, value);
      least = Math.min(least, value);
    }
    if (value > nextMost && value !== most) {
      nextMost = Math.min(most, value);
      most = Math.max(most, value);
    }
  }
  // With under three different values there is nothing to stand apart from.
  if (!(nextLeast < most)) return undefined;
  const repeats = (value: number): boolean => values.indexOf(value) < values.lastIndexOf(value);
  const isLow = nextLeast >= 0 || nextLeast - least > most - nextLeast;
  if (isLow && /^-(9+(\.9+)?|\d+00)$/.test(String(restoreDecimal(least))) && repeats(least))
    return restoreDecimal(least);
  const isHigh = most - nextMost > nextMost - least;
  return isHigh && /^9{3,}(\.9+)?$/.test(String(restoreDecimal(most))) && repeats(most)
    ? restoreDecimal(most)
    : undefined;
}

/** Returns -999.9 for -999.9000244140625, its float32 value, and any other number unchanged. */
function restoreDecimal(value: number): number {
  const decimal = Number(value.toPrecision(7));
  return Math.fround(decimal) === value ? decimal : value;
}
