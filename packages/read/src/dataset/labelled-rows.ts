import { type Column, InputError, type Table, type Warning, type Wording } from "@bagwood/core";
import { missingMarkers } from "@bagwood/core/internal/columns";
import { asCategorical, gather, indices, selectColumnRows } from "@bagwood/core/internal/data";
import {
  column,
  countOf,
  en,
  ja,
  listed,
  option,
  sentences,
  warning,
} from "@bagwood/core/internal/messages";

/** Keeps the rows whose target is known, and reports how many were not, and why. */
export function labelledRows(
  table: Table,
  target: Column,
  { markers, notes }: TargetFacts,
  warnings: Warning[],
): { table: Table; rows: Int32Array } {
  const { name, values } = target;
  const rows = indices(table.rowCount).filter((row) => !Number.isNaN(values[row]));
  const dropped = table.rowCount - rows.length;
  if (dropped === 0) return { table, rows };
  const cause = markers.length > 0 && markedBy(target, markers);
  if (rows.length === 0) {
    const refusal = {
      en: en`The target ${column(name)} is missing in every row. Fill it in, or choose another column.`,
      ja: ja`目的変数 ${column(name)} がすべての行で欠けています。値を入れるか、別の列を選んでください。`,
    };
    const formulas = notes.find(({ code }) => code === "unsaved-formulas");
    throw new InputError("too-few-rows", sentences(refusal, cause, formulas?.wording));
  }
  const note = {
    en: en`Dropped ${countOf(dropped, "row")} in which the target ${column(name)} is missing.`,
    ja: ja`目的変数 ${column(name)} が欠けている ${countOf(dropped, "row")}を除きました。`,
  };
  warnings.push(
    warning("missing-target", sentences(note, cause), { column: name, value: dropped }),
  );
  const columns = table.columns.map((column) => {
    const kept = selectColumnRows(column, (values) => gather(values, rows));
    // A category that only dropped rows held has not been seen.
    return kept.type === "categorical" ? asCategorical(kept) : kept;
  });
  return { table: { rowCount: rows.length, columns }, rows };
}

/** What the read of a file knows of why a target is missing. */
interface TargetFacts {
  readonly markers: readonly string[];
  readonly notes: readonly Warning[];
}

function markedBy({ type }: Column, markers: readonly string[]): Wording {
  const usual = type === "categorical" && markers.find(missingMarkers({}).inText);
  const cure = usual && option("notMissing", [usual]);
  return {
    en: en`There, ${listed(markers, 4)} ${markers.length > 1 ? "count" : "counts"} as
      missing.${cure && en` If it is a class, pass ${cure}.`}`,
    ja: ja`この列の ${listed(markers, 4)} は欠損とみなしています。
      ${cure && ja`クラスの名前であれば ${cure} を指定してください。`}`,
  };
}
