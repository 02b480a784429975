import * as say from "@bagwood/core/internal/messages";
import { en, ja } from "@bagwood/core/internal/messages";
import * as doc from "../document.ts";
import { range } from "../names.ts";
import { aligned, drawBars, rowsOf, shades, widest } from "./columns.ts";
import { spellControls } from "./controls.ts";
import { wrap } from "./wrap.ts";

const widestTable = 100;

/** A terminal, `width` cells wide, and what one document has told it so far. */
type Screen = say.Spelling & { readonly width: number; knowsMargins?: boolean };

/** Draws a document as lines of text, whose prose and bars keep within the screen's width. */
export function renderText(view: doc.ResultDocument, screen: Screen): string[] {
  const { source, headline, summary, body, conclusion, verdict } = view;
  const heading = [source && `${source}: `, headline];
  const main = headline ? doc.section(heading, summary, body) : [summary, body];
  const closing = verdict ? doc.section(verdict.label, conclusion) : conclusion;
  return contentLines([main, closing], { ...screen });
}

/** Puts a blank line between blocks, but not between a paragraph and the lines that it introduces. */
function contentLines(content: doc.Content, screen: Screen): string[] {
  return doc.blocksOf(content).reduce((lines: string[], block) => {
    const own = blockLines(block, screen);
    const isApart = lines.length > 0 && own.length > 0 && block.kind !== "lines";
    return lines.concat(isApart ? "" : [], own);
  }, []);
}

function blockLines(block: doc.Block, screen: Screen): string[] {
  if (block.kind === "paragraph") return wrap(block.text, screen);
  if (block.kind === "lines") return block.lines.map((line) => `  ${textOf(line, screen)}`);
  if (block.kind === "table") return tableLines(block, screen);
  if (block.kind === "detail") return contentLines(block.instead, screen);
  if (block.kind !== "section") return [];
  const body = contentLines(block.body, screen);
  const [lead] = doc.blocksOf(block.body).flatMap((one) => (one.kind === "lead" ? [one.text] : []));
  const title = wrap(lead ?? block.title, screen);
  const rule = lead ? [] : ["─".repeat(Math.min(widest(title), screen.width))];
  return body.length > 0 ? [...title, ...rule, ...body] : [];
}

/** All words pass through here or `wrap`, so that none of a user's can act on the terminal. */
function textOf(piece: say.Piece, screen: Screen): string {
  return spellControls(say.spell(piece, screen));
}

function tableLines(table: doc.Table, screen: Screen): string[] {
  const { columns, most = Infinity } = table;
  const shown = columns.filter(({ detail }) => !detail);
  const hasHead = shown.some(({ head }) => head);
  const written = shown.map(({ head, cells, align, bar }) => {
    const title = textOf([typeof bar === "string" && `${shades[bar]} `, head], screen);
    const texts = cellTexts(cells.slice(0, most), screen);
    return { align, cells: hasHead ? [title, ...texts] : texts };
  });
  const excess = widest(rowsOf(written)) - widestTable;
  if (excess > 0 && shown.some(({ spare }) => spare)) {
    return tableLines({ ...table, columns: columns.filter(({ spare }) => !spare) }, screen);
  }

  // A name that would make the table too wide gets a line to itself.
  const names = written[0]!.cells;
  const room = Math.max(30, widest(names) - excess);
  const standsAlone = (name: string): boolean => widest([name]) > room;
  written[0]!.cells = names.map((name) => (standsAlone(name) ? "" : name));
  const rows = rowsOf(written);
  const bars = drawBars(table, Math.min(24, Math.max(12, screen.width - widest(rows) - 2)));
  const lines = rows.flatMap((row, i) => [
    ...(standsAlone(names[i]!) ? [`  ${names[i]}`] : []),
    `${row}  ${bars[i - Number(hasHead)] ?? ""}`.trimEnd(),
  ]);

  const more = shown[0]!.cells.length - most;
  const explains = !screen.knowsMargins && lines.some((line) => line.includes(" ± "));
  screen.knowsMargins ||= explains;
  const remarks = [
    more > 0 && {
      en: en`… and ${say.showCount(more)} more, which --json lists`,
      ja: ja`… ほか ${say.showCount(more)} 件（--json ですべて表示）`,
    },
    explains && { en: "(± is half a 95% interval)", ja: "（± は 95% 区間の半分の幅）" },
  ];
  return [...lines, ...remarks.flatMap((remark) => (remark ? `  ${textOf(remark, screen)}` : []))];
}

/** A margin above the value itself would suggest a negative limit that the interval does not have. */
function isTooSkewedForMargin({ value, low, high }: doc.Measure): boolean {
  return low >= 0 && value > 0 && (high - low) / 2 > value;
}

/** Writes measures as `value ± margin`, with the signs under each other, or else with both limits. */
function cellTexts(cells: readonly doc.Cell[], screen: Screen): string[] {
  const isExact = cells.filter(doc.isMeasure).every(({ low, high }) => !(low < high));
  const bothEnds = cells
    .filter(doc.isMeasure)
    .some((cell) => cell.bothEnds || isTooSkewedForMargin(cell));
  const margins = cells.map((cell) => {
    if (isExact || !doc.isMeasure(cell)) return "";
    const { low, high, format } = cell;
    if (bothEnds) return textOf(["(", range(format(low), format(high)), ")"], screen);
    return format((high - low) / 2).replace("+", "");
  });
  return aligned(margins, "right").map((margin, i) => {
    const cell = cells[i];
    if (!doc.isMeasure(cell)) return textOf(cell, screen);
    return cell.format(cell.value) + (isExact ? "" : (bothEnds ? "  " : " ± ") + margin);
  });
}
