import { bootstrap, type StatisticName } from "@bagwood/bootstrap";
import { InputError } from "@bagwood/core";
import { gather } from "@bagwood/core/internal/data";
import { counted, show, showCount, warning } from "@bagwood/core/internal/messages";
import { pickColumn } from "@bagwood/read";
import { completeCells } from "../input/complete-cells.ts";
import { openTable } from "../input/source.ts";
import type { Run } from "../session.ts";
import { bootstrapView } from "../views/bootstrap.ts";

export const run: Run<"bootstrap"> = async ([path], flags, session) => {
  const source = await openTable(path!, flags, session);
  const column = pickColumn(source, flags.column!);
  if (column.type === "categorical") {
    throw new InputError("invalid-value", {
      en: `Column ${show(column.name)} holds text such as ${show(column.levels[0])}, but a statistic needs numbers. Choose another.`,
      ja: `列 ${show(column.name)} には ${show(column.levels[0])} などの文字列が入っています。数値の列を選んでください。`,
    });
  }
  for (const heard of "warnings" in source ? source.warnings : []) {
    if ((heard.column ?? column.name) === column.name) session.warn(heard);
  }
  const rows = [...column.values.keys()].filter((row) => !Number.isNaN(column.values[row]));
  const dropped = column.values.length - rows.length;
  if (dropped > 0) {
    const wording = {
      en: `Dropped ${counted(dropped, "row")} in which ${show(column.name)} is missing.`,
      ja: `${show(column.name)} が欠けている ${showCount(dropped)} 行を除きました。`,
    };
    session.warn(warning("missing-values", wording, { column: column.name }));
  }

  const advice = {
    en: "Fill it in or remove the row.",
    ja: "値を入れるか、その行を除いてください。",
  };
  // Labels are only compared, so it does not matter if they could be read in two ways.
  const table = "table" in source ? source.table : source;
  const [groups, strata] = [flags.groups, flags.strata].map((name) =>
    name === undefined ? undefined : completeCells(pickColumn(table, name), rows, advice),
  );
  const { statistic = "mean", method, level, resamples, seed } = flags;
  const values = gather(column.values, rows);
  const onProgress = session.progress.update;
  const options = { method, level, resamples, seed, groups, strata, onProgress };
  const { replicates: _, ...result } = await bootstrap(values, statistic as StatisticName, options);
  const json = { column: column.name, statistic, rowCount: rows.length, ...result };
  return { json, document: bootstrapView(json) };
};
