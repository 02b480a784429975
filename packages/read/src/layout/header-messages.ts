// Messages of header detection. Each locates the rows and names the option that overrides the decision.
// Only candidate column names are quoted: titles and data rows may hold personal data.
import { InputError, type Warning, type Wording } from "@bagwood/core";
import {
  counted,
  en,
  ja,
  joined,
  listed,
  option,
  show,
  warning,
} from "@bagwood/core/internal/messages";
import { place, type RowUnit } from "./places.ts";
import type { Line } from "./row-profile.ts";

const asData = option("header", false);

function quoted({ number, filled }: Line, unit: RowUnit): Wording {
  const [where, cells] = [place(unit, number), listed(filled, 3)];
  return { en: en`${where} (${cells})`, ja: ja`${where}（${cells}）` };
}

function spanOf(lines: readonly Line[], unit: RowUnit): Wording {
  return place(unit, lines[0]!.number, lines.at(-1)!.number);
}

export function skippedTitles(titles: readonly Line[], unit: RowUnit): Warning {
  const rows = spanOf(titles, unit);
  const cure = option("headerRow", titles.at(-1)!.number);
  return warning("skipped-rows", {
    en: en`Skipped ${rows} above the table. If the names are there, pass ${cure}.`,
    ja: ja`表の上の ${rows}を読み飛ばしました。列名がそこにあれば ${cure} を指定してください。`,
  });
}

export function skippedHeaders(extra: readonly Line[], unit: RowUnit): Warning {
  const rows = spanOf(extra, unit);
  const cure = option("firstRow", extra[0]!.number);
  return warning("skipped-rows", {
    en: en`Skipped ${rows} as part of the header. If that is data, pass ${cure}.`,
    ja: ja`${rows}は見出しの一部として読み飛ばしました。データであれば ${cure} を指定してください。`,
  });
}

export function doubtfulHeader(top: Line, unit: RowUnit): Warning {
  return warning("doubtful-header", {
    en: en`Took the column names from ${quoted(top, unit)}, though most are numbers. If it is data,
      pass ${asData}.`,
    ja: ja`${quoted(top, unit)}はほとんどが数値ですが、列名とみなしました。データであれば ${asData} を
      指定してください。`,
  });
}

export function noHeader(top: Line, unit: RowUnit): Warning {
  const asNames = option("headerRow", top.number);
  return warning("no-header", {
    en: en`Read ${place(unit, top.number)} as data, so the columns are called column1, column2 and so on. If
      it holds their names, pass ${asNames}.`,
    ja: ja`${place(unit, top.number)}をデータとして読んだため、列名は column1、column2 などになります。
      列名の行であれば ${asNames} を指定してください。`,
  });
}

export function namesOrData(top: Line, unit: RowUnit): InputError {
  const asNames = option("headerRow", top.number);
  return new InputError("ambiguous-file", {
    en: en`The numbers in ${quoted(top, unit)} could be column names or data. Pass ${asNames} or ${asData}.`,
    ja: ja`${quoted(top, unit)}の数値は、列名ともデータとも読めます。${asNames} か ${asData} を指定してください。`,
  });
}

export function tooFewNames(title: Line, top: Line, unit: RowUnit): InputError {
  const [names, cells] = [title.filled.length, top.cells.length];
  return new InputError("ambiguous-file", {
    en: en`Found ${counted(names, "name")} in ${quoted(title, unit)}, but ${counted(cells, "cell")} below.
      Name every column, and quote cells that hold the delimiter. If it is a title, pass ${asData}.`,
    ja: ja`${quoted(title, unit)}の列名は ${names} 個ですが、その下のセルは ${cells} 個です。すべての列に
      名前を付け、区切り文字を含むセルは引用符で囲んでください。表題であれば ${asData} を指定してください。`,
  });
}

export function blankHeader(headerRow: number, { number }: Line, unit: RowUnit): InputError {
  const cure = option("headerRow", number);
  return new InputError("invalid-option", {
    en: en`There are no names in ${place(unit, headerRow)}. The first ${unit} that holds anything is
      ${number}: try ${cure}.`,
    ja: ja`${place(unit, headerRow)}に列名がありません。空でない最初の行は ${place(unit, number)}です。
      ${cure} を試してください。`,
  });
}

export function severalHeaders(lines: readonly Line[], unit: RowUnit): InputError {
  const choices = joined(
    lines.slice(0, 4).map(({ number, filled }) => {
      const [choice, cells] = [option("headerRow", number), listed(filled, 2)];
      return { en: en`${choice} (${cells})`, ja: ja`${choice}（${cells}）` };
    }),
    { en: " or ", ja: "か " },
  );
  const { number, words } = lines[1]!;
  const [second, asFirst] = [place(unit, number), option("firstRow", number)];
  return new InputError("ambiguous-file", {
    en: en`The header seems to take ${spanOf(lines, unit)}: a column of numbers holds ${show(words[0])}
      in ${second}. Choose the names with ${choices}. If ${second} is data, pass ${asFirst}.`,
    ja: ja`見出しが ${spanOf(lines, unit)}にわたっているようです。数値の列の ${second}に ${show(words[0])} が
      あります。${choices}で列名の行を選んでください。${second}がデータであれば ${asFirst} を指定してください。`,
  });
}
