// Messages about rows below or inside a table that are not data. Each gives the rows that bound the table.
// Notes are located but not quoted: they may hold personal data, and warnings are copied into reports.
import { InputError, type Warning, type Wording } from "@bagwood/core";
import { isBlank, type Row, textOf } from "@bagwood/core/internal/columns";
import { en, ja, listed, option, show, warning } from "@bagwood/core/internal/messages";
import { place, type RowUnit } from "./places.ts";

/** Rows between two data rows that look like a heading or notes. */
export interface Interruption {
  readonly notes: readonly Row[];
  /** The line or row number of the data row above them. */
  readonly previousRow: number;
  /** That of the data row below them. */
  readonly nextRow: number;
}

function getFilledTexts({ cells }: Row): string[] {
  return cells.filter((cell) => !isBlank(cell)).map(textOf);
}

export function createFooterWarning(notes: readonly Row[], unit: RowUnit): Warning {
  const lastNumber = notes.at(-1)!.number;
  const location = place(unit, notes[0]!.number, lastNumber);
  const override = option("lastRow", lastNumber);
  return warning("skipped-rows", {
    en: en`Skipped ${location} below the table. If that is data, pass ${override}.`,
    ja: ja`表の下の ${location}を読み飛ばしました。データであれば ${override} を指定してください。`,
  });
}

export function createTotalsWarning(totals: readonly Row[], unit: RowUnit): Warning {
  const lastNumber = totals.at(-1)!.number;
  const location = place(unit, totals[0]!.number, lastNumber);
  const label = show(getFilledTexts(totals[0]!)[0]);
  const override = option("lastRow", lastNumber);
  return warning("skipped-rows", {
    en: en`Skipped the totals in ${location} (${label}). If that is data, pass ${override}.`,
    ja: ja`${location}の合計（${label}）を読み飛ばしました。データであれば ${override} を指定してください。`,
  });
}

export function describeInterruption(interruption: Interruption, unit: RowUnit): Wording {
  const { notes, previousRow, nextRow } = interruption;
  const location = place(unit, notes[0]!.number, notes.at(-1)!.number);
  const above = option("lastRow", previousRow);
  const below = option("firstRow", nextRow);
  return {
    en: en`A heading or note in ${location} interrupts the table. Pass ${above} for the rows
      above it or ${below} for those below, or delete it.`,
    ja: ja`${location}の見出しか注記で、表が途切れています。上の行を読むには ${above}、
      下の行を読むには ${below} を指定するか、その行を削除してください。`,
  };
}

export function createInterruptionWarning(interruption: Interruption, unit: RowUnit): Warning {
  const description = describeInterruption(interruption, unit);
  return warning("interrupted-table", {
    en: en`${description} It was read as data.`,
    ja: ja`${description}今回はデータとして読みました。`,
  });
}

export function createSecondTableError(
  header: Row,
  previousRow: number,
  unit: RowUnit,
): InputError {
  const location = place(unit, header.number);
  const names = listed(getFilledTexts(header), 3);
  const first = option("lastRow", previousRow);
  const second = option("headerRow", header.number);
  return new InputError("ambiguous-file", {
    en: en`The file holds more than one table: another header is in ${location} (${names}). Pass
      ${first} for the table above it, or ${second} for the one that starts there.`,
    ja: ja`ファイルに複数の表があり、${location}（${names}）に別の見出しがあります。その上の表を読むには
      ${first}、そこから始まる表を読むには ${second} を指定してください。`,
  });
}
