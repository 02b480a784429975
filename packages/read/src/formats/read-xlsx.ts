import { InputError, type Wording } from "@bagwood/core";
import { isBlank } from "@bagwood/core/internal/columns";
import {
  en,
  ja,
  listed,
  messageOf,
  option,
  show,
  showCount,
  warning,
} from "@bagwood/core/internal/messages";
import type { Sheet, Workbook } from "hucre/xlsx";
import { emptyFile, Grid } from "../layout/grid.ts";
import { nameFinder } from "../names.ts";
import type { Reading } from "../read-options.ts";
import { checkZipIntegrity } from "./damaged-zip.ts";
import { refuseOtherFile } from "./other-files.ts";
import type { RawTable } from "./raw-table.ts";
import { sheetCells, unsavedFormulas } from "./sheet-cells.ts";

/** Reads one sheet of a workbook. A formula gives the result that was saved with it. */
export async function readXlsx(file: ArrayBuffer, reading: Reading): Promise<RawTable> {
  const { workbook, names } = await openWorkbook(new Uint8Array(file));
  const wanted = reading.options.sheet;
  const sheet =
    wanted === undefined
      ? largestSheet(workbook.sheets, reading)
      : namedSheet(workbook.sheets, names, wanted);
  reading.warnings.push(...unsavedFormulas(sheet));
  const grid = new Grid("row", reading);
  for (const [index, cells] of sheetCells(sheet, workbook.dateSystem === "1904").entries()) {
    grid.add({ cells, number: index + 1 });
  }
  return grid.finish({ type: "xlsx", sheet: sheet.name });
}

/** Gives the sheets of cells, and the names of all the tabs, those of charts included. */
async function openWorkbook(bytes: Uint8Array): Promise<{ workbook: Workbook; names: string[] }> {
  const { readXlsx: parse } = await import("hucre/xlsx");
  const names = new Set<string>();
  const charts = new Set<string>();
  const sheets = ({ name }: { name: string }): boolean => names.add(name) && !charts.has(name);
  for (;;) {
    try {
      return { workbook: await parse(bytes, { readStyles: true, sheets }), names: [...names] };
    } catch (cause) {
      // The parser tells a chart sheet from the others only by failing on it.
      const chart = /missing worksheet file for sheet "(.*)"$/s.exec(messageOf(cause))?.[1];
      if (chart !== undefined && !charts.has(chart)) {
        charts.add(chart);
        continue;
      }
      const [, sheet, limit] =
        /^Sheet "(.*)" spans .* over the (\d+) limit/s.exec(messageOf(cause)) ?? [];
      if (limit)
        throw new InputError("too-large", tooWide(show(sheet), showCount(Number(limit))), {
          cause,
        });
      checkZipIntegrity(bytes, cause);
      if (names.size === 0) await refuseOtherFile(bytes, "");
      throw new InputError("invalid-file", unreadable(show(messageOf(cause))), { cause });
    }
  }
}

function unreadable(reason: string): Wording {
  return {
    en: en`The file is a zip archive, but not a workbook that can be read (${reason}). Unpack it, or
      save the table as .xlsx or CSV.`,
    ja: ja`このファイルは zip 形式ですが、ブックとしては読めません（${reason}）。展開するか、
      表を .xlsx か CSV で保存し直してください。`,
  };
}

function tooWide(sheet: string, limit: string): Wording {
  return {
    en: en`The sheet ${sheet} spans more than the limit of ${limit} cells, counting empty ones that have
      a format. Delete the rows and columns beyond the table, or save it as CSV.`,
    ja: ja`シート ${sheet} の範囲が、書式だけのセルも含めて上限の ${limit} セルを超えています。表の外の行や列を
      削除するか、CSV で保存してください。`,
  };
}

function namedSheet(sheets: readonly Sheet[], names: string[], wanted: string | number): Sheet {
  const byPosition =
    typeof wanted === "number" || (/^\d+$/.test(wanted) && !names.includes(wanted));
  const name =
    (byPosition ? names[Number(wanted) - 1] : undefined) ??
    names[nameFinder(names, "sheet")(String(wanted))]!;
  const sheet = sheets.find((sheet) => sheet.name === name);
  if (sheet) return sheet;
  const others = listed(sheets.map(({ name }) => name));
  throw new InputError("invalid-option", {
    en: en`The sheet ${show(name)} holds a chart and no cells. Choose from ${others}.`,
    ja: ja`シート ${show(name)} はグラフだけで、セルがありません。${others} から選んでください。`,
  });
}

/** The sheet with most cells. A hidden one is taken only if no other has any. */
function largestSheet(sheets: readonly Sheet[], { warnings }: Reading): Sheet {
  const [largest, ...rest] = sheets
    .map((sheet) => ({
      sheet,
      isHidden: Boolean(sheet.hidden || sheet.veryHidden),
      size: sheet.rows.reduce((size, row) => size + row.filter((cell) => !isBlank(cell)).length, 0),
    }))
    .filter(({ size }) => size > 0)
    .sort((a, b) => Number(a.isHidden) - Number(b.isHidden) || b.size - a.size);
  if (!largest) throw emptyFile();
  if (rest.length > 0) {
    const others = rest.map(({ sheet }) => sheet.name);
    const [name, choice] = [show(largest.sheet.name), option("sheet", others[0])];
    const passesHidden = !largest.isHidden && rest.some(({ isHidden }) => isHidden);
    warnings.push(
      warning("other-sheets", {
        en: en`Read the largest ${passesHidden && "visible "}sheet, ${name}, and not ${listed(others)}.
          To choose, pass ${choice}.`,
        ja: ja`${passesHidden && "表示されている中で"}最も大きいシート ${name} を読み、${listed(others)} は
          読んでいません。選ぶには ${choice} を指定してください。`,
      }),
    );
  }
  return largest.sheet;
}
