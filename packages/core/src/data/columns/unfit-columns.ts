import { counted, showCount } from "../../messages/counts.ts";
import { type Warning, warning } from "../../messages/errors.ts";
import { countOf } from "../../messages/nouns.ts";
import { listed } from "../../messages/suggest.ts";
import { en, ja, option, type Piece } from "../../messages/wording.ts";
import { findIdentifier } from "../identifiers.ts";
import { detectPersonalColumn } from "../personal/detect-personal.ts";
import type { Column } from "../table.ts";

/** Finds the columns that cannot help to predict, and reports them. */
export function unfitColumns(
  columns: readonly Column[],
  firstName: string | undefined,
  chosen: ReadonlySet<string>,
  warnings: Warning[],
): Set<string> {
  const empty = columns.filter(({ values }) => values.every(Number.isNaN)).map(({ name }) => name);
  if (empty.length > 0) {
    warnings.push(
      warning("empty-columns", {
        en: en`Left out ${listed(empty, 4)}, which ${empty.length > 1 ? "hold" : "holds"} no values.`,
        ja: ja`${listed(empty, 4)} は値がないため除きました。`,
      }),
    );
  }
  const unfit = new Set(empty);
  for (const column of columns) {
    if (chosen.has(column.name) || unfit.has(column.name)) continue;
    // `fromTable` leaves these out, after it has grouped the rows by them.
    if (detectPersonalColumn(column)) continue;
    // A lone column that counts 1, 2, 3, … is the x of a curve.
    const warning = identifierWarning(column, column.name === firstName && columns.length > 1);
    if (!warning) continue;
    warnings.push(warning);
    unfit.add(column.name);
  }
  return unfit;
}

/** Explains why a column should not be a feature, if it only tells the rows apart. */
function identifierWarning(column: Column, isFirst: boolean): Warning | undefined {
  const { name, values } = column;
  const keep = option("keep", [name]);
  const warn = (code: string, reason: Piece, advice?: Piece): Warning => {
    const wording = {
      en: en`Left out ${{ column: name }}, which ${reason}.${advice} To use it, pass ${keep}.`,
      ja: ja`${{ column: name }} は${reason}ため除きました。${advice}使うには ${keep} を指定してください。`,
    };
    return warning(code, wording, { column: name });
  };
  if (column.type === "numeric" && isFirst && countsRows(values)) {
    return warn("identifier", { en: "only numbers the rows", ja: "行の通し番号にすぎない" });
  }
  const identifier = findIdentifier(column);
  if (!identifier?.isCertain) return undefined;

  const { distinctCount, presentCount } = identifier;
  const rows = countOf(presentCount, "row");
  const looksLike = (thing: Piece): Piece => ({
    en: en`looks like ${thing} (${counted(distinctCount, "different value")} in ${rows})`,
    ja: ja`、${rows}に ${showCount(distinctCount)} 種類の値があり、${thing}に見える`,
  });
  const texts = column.type === "categorical" ? column.levels.slice(0, 100) : [];
  if (2 * texts.filter((level) => String(level).split(" ").length > 2).length > texts.length) {
    return warn("free-text", looksLike({ en: "free text", ja: "自由記述" }));
  }
  const groups = option("groups", name);
  const advice = distinctCount < presentCount &&
    presentCount === values.length && {
      en: en` If rows that share one belong together, pass ${groups}, or the error will look smaller than it is.`,
      ja: ja`同じ値の行がひとまとまりであれば ${groups} を指定してください。指定しないと、誤差が実際より
      小さく見えます。`,
    };
  return warn("identifier", looksLike({ en: "an identifier", ja: "識別子" }), advice);
}

function countsRows(values: Float64Array): boolean {
  const first = values[0]!;
  if (values.length < 20 || (first !== 0 && first !== 1)) return false;
  return values.every((value, row) => value === first + row);
}
