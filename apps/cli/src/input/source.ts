import { existsSync, statSync } from "node:fs";
import { type Dataset, fromTable, InputError, type Source, type Wording } from "@bagwood/core";
import { asTable, indices } from "@bagwood/core/internal/data";
import { en, ja, nearest, phrase, show } from "@bagwood/core/internal/messages";
import { checkValue, rule } from "@bagwood/core/internal/options";
import { type CatalogueEntry, catalogue } from "@bagwood/datasets";
import { type TableSource, toDataset } from "@bagwood/read";
import {
  columnFlags,
  drawFlags,
  generatorFlags,
  readFlags,
  type sourceFlags,
  timeFlag,
} from "../definitions/data-flags.ts";
import { given, type Values } from "../definitions/flag.ts";
import { looksLikePath } from "../definitions/parse-value.ts";
import type { seedFlag } from "../definitions/run-flags.ts";
import type { Session } from "../session.ts";
import { readFile } from "./read-file.ts";
import { refuseFlags } from "./refuse-flags.ts";

type SourceValues = Values<typeof sourceFlags> & { readonly time?: string };

/** One table to learn from, and the feature that `--time` named. */
export interface Rows {
  readonly dataset: Dataset;
  readonly time?: string;
  /** All the rows and columns that it was made from. */
  readonly table: TableSource;
  /** For each row of the dataset, its index in `table`. */
  readonly rows: Int32Array;
}

/** The generator or bundled table that a name means, or `null` for a file, which comes first. */
function findEntry(name: string): CatalogueEntry | null {
  const entry = catalogue.find((entry) => entry.name === name);
  if (name === "-" || (existsSync(name) && !(entry && statSync(name).isDirectory()))) return null;
  if (entry || looksLikePath(name)) return entry ?? null;
  const meant = nearest(
    name,
    catalogue.map((entry) => entry.name),
  );
  const advice = meant
    ? phrase("didYouMean", show(meant))
    : {
        en: "Check the path, or run bagwood datasets for the names.",
        ja: "パスを確認するか、bagwood datasets で名前を調べてください。",
      };
  throw new InputError("invalid-file", {
    en: en`There is no file, generator or bundled table ${show(name)}. ${advice}`,
    ja: ja`${show(name)} というファイル、生成器、同梱の表はありません。${advice}`,
  });
}

/** Reads a file or a bundled table, with no target chosen yet. */
export async function openTable(
  name: string,
  flags: Values<typeof readFlags> & { readonly categorical?: readonly string[] },
  session: Session,
): Promise<TableSource> {
  if (session.frontEnd.table) return session.frontEnd.table;
  const entry = findEntry(name);
  if (!entry) return readFile(name, flags, session, { categorical: flags.categorical });
  if (entry.kind === "generator") {
    throw new InputError("invalid-option", {
      en: `${show(name)} is a generator, and this needs a table. Draw one: bagwood datasets ${name} > ${name}.csv`,
      ja: `${show(name)} は生成器ですが、ここでは表が必要です。作り方: bagwood datasets ${name} > ${name}.csv`,
    });
  }
  refuseFlags(readFlags, flags, {
    en: `${show(name)} is not a file`,
    ja: `${show(name)} はファイルではない`,
  });
  return entry.table();
}

/** Why a generator's flags do not apply. */
export function notAGenerator(name: string): Wording {
  return { en: `${show(name)} is not a generator`, ja: `${show(name)} は生成器ではない` };
}

function openGenerator(name: string, flags: SourceValues): Source | null {
  const entry = findEntry(name);
  if (entry?.kind !== "generator") {
    refuseFlags(generatorFlags, flags, notAGenerator(name));
    return null;
  }
  const { task, ...others } = flags;
  const reason = {
    en: `${show(name)} is a generator for ${entry.task}`,
    ja: `${show(name)} は${entry.task === "regression" ? "回帰" : "分類"}用の生成器である`,
  };
  refuseFlags(
    { ...columnFlags, ...readFlags, ...timeFlag },
    task === entry.task ? others : flags,
    reason,
  );
  if (entry.task === "classification") refuseFlags(generatorFlags, flags, reason);
  return entry.load(given(generatorFlags, flags));
}

async function openRows(name: string, flags: SourceValues, session: Session): Promise<Rows> {
  const table = await openTable(name, flags, session);
  const options = { ...given(columnFlags, flags), time: flags.time };
  const { dataset, time, rows, warnings } = toDataset(table, options);
  warnings.forEach(session.warn);
  return { dataset, time, table, rows };
}

/** Opens SOURCE for a study, which draws its own training sets. */
export async function openSource(
  name: string,
  flags: SourceValues,
  session: Session,
): Promise<Source | Dataset> {
  return openGenerator(name, flags) ?? (await openRows(name, flags, session)).dataset;
}

/** Opens SOURCE as one table, drawing it if it is a generator. */
export async function openDataset(
  name: string,
  flags: SourceValues & Values<typeof drawFlags & typeof seedFlag>,
  session: Session,
): Promise<Rows> {
  const { ignore, ...others } = flags;
  const generator = openGenerator(name, others);
  if (!generator) {
    refuseFlags(drawFlags, flags, {
      en: "every row of a table is used",
      ja: "表はすべての行を使う",
    });
    return openRows(name, flags, session);
  }
  const { trainSize = 1000, seed } = flags;
  checkValue("draw", "trainSize", trainSize, rule.integer(1));
  const drawn = generator.draw(trainSize, { seed });
  const { target, task } = drawn;
  const table = asTable(drawn);
  const dataset = ignore ? fromTable(table, { target, task, ignore }) : drawn;
  return { dataset, table, rows: indices(trainSize) };
}
