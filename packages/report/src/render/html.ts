import * as say from "@bagwood/core/internal/messages";
import { serialize } from "#dom";
import * as doc from "../document.ts";
import * as catalogue from "../figures/catalogue.ts";
import { range, typeset } from "../names.ts";
import { canvasOf } from "../options.ts";
import { html, Markup } from "./markup.ts";

const figures = { ...catalogue };
const [narrow, wide] = [328, 680];

/** Writes the blocks of a document as HTML, for one reader. */
export function writeContent(content: doc.Content, reader: say.Spelling): Markup {
  return html`${doc.blocksOf(content).map((block) => html`${writeBlock(block, reader)}\n`)}`;
}

export function writeWords(piece: say.Piece, reader: say.Spelling): Markup {
  const parts = say.resolveParts(piece, reader).map((part) => {
    const text = say.spellPart(part, reader);
    if (typeof part === "string" || "column" in part) return text;
    return "option" in part ? html`<code>${text}</code>` : writeNumber(text);
  });
  return html`${parts}`;
}

function writeNumber(text: string): Markup {
  return html`<span class="number">${typeset(text)}</span>`;
}

function writeBlock(block: doc.Block, reader: say.Spelling): Markup {
  const words = (piece: say.Piece): Markup => writeWords(piece, reader);
  const badge = (text: say.Piece, tone = ""): Markup | false =>
    !!text && html`<span class="badge ${tone}">${words(text)}</span> `;
  const card = ({ title, praise, caveat, text }: doc.Card): Markup => html`<li><h3>${words(title)}
${badge(praise, "good")}${badge(caveat)}</h3>\n<p>${words(text)}</p></li>\n`;
  switch (block.kind) {
    case "paragraph":
      return html`<p>${words(block.text)}</p>`;
    case "lead":
    case "note":
      return html`<p class="note">${words(block.text)}</p>`;
    case "lines":
      return html`<pre>${block.lines.map((line) => html`${words(line)}\n`)}</pre>`;
    case "cards":
      return html`<ol class="cards">${block.cards.map(card)}</ol>`;
    case "table":
      return writeTable(block, reader);
    case "figure":
      return writeFigure(block.specs, reader);
    case "detail":
      return writeContent(block.body, reader);
    case "section":
      return html`<section><h2>${words(block.title)}</h2>${writeContent(block.body, reader)}</section>`;
  }
}

/** With no script to redraw it, a lone figure is drawn at two widths, and the style shows one. */
function writeFigure(specs: readonly doc.FigureSpec[], { language }: say.Spelling): Markup {
  const svg = ([name, of]: doc.FigureSpec, width: number): Markup =>
    new Markup(serialize(figures[name](of as never, canvasOf(name, { width, language }))));
  if (specs.length > 1) {
    return html`<div class="multiples">${specs.map((spec) => html`<figure>${svg(spec, narrow)}</figure>\n`)}</div>`;
  }
  return html`<figure><div class="narrow">${svg(specs[0]!, narrow)}</div>
<div class="wide">${svg(specs[0]!, wide)}</div></figure>`;
}

/** The first cell of each row heads it. A table too wide for a phone scrolls, by keyboard too. */
function writeTable({ columns }: doc.Table, reader: say.Spelling): Markup {
  const heads = columns.map(({ head, align }) =>
    head
      ? html`<th scope="col" class="${align}">${writeWords(head, reader)}</th>`
      : html`<td></td>`,
  );
  const head = columns.some(({ head }) => head) && html`<thead><tr>${heads}</tr></thead>`;
  const rows = columns[0]!.cells.map((_, i) => {
    const cells = columns.map(({ cells, align }, j) =>
      j === 0
        ? html`<th scope="row" class="${align}">${writeCell(cells[i], reader)}</th>`
        : html`<td class="${align}">${writeCell(cells[i], reader)}</td>`,
    );
    return html`<tr>${cells}</tr>\n`;
  });
  const table = (some: Markup[]): Markup =>
    html`<div class="scroll" tabindex="0"><table>${head}<tbody>${some}</tbody></table></div>`;
  return folded(rows, 30, table, reader);
}

function writeCell(cell: doc.Cell, reader: say.Spelling): Markup {
  // A long name wraps at its underscores rather than in the middle of a word.
  if (typeof cell === "string")
    return html`${cell.split(/(?=_)/).map((part, k) => [k > 0 && html`<wbr>`, part])}`;
  if (!doc.isMeasure(cell)) return writeWords(cell, reader);
  const { value, low, high, format, strong } = cell;
  const ends = say.spell(range(format(low), format(high)), reader);
  const figure = html`${writeNumber(format(value))}${low < high && html` <small>${typeset(ends)}</small>`}`;
  return strong ? html`<strong>${figure}</strong>` : figure;
}

type Holder = (items: Markup[]) => Markup;

/** Of more than `most` items, all but the first few are folded away. */
export function folded(items: Markup[], most: number, hold: Holder, reader: say.Spelling): Markup {
  if (items.length <= most) return hold(items);
  const rest = items.slice(most / 2);
  const count = say.showCount(rest.length);
  return html`${hold(items.slice(0, most / 2))}
<details><summary>${writeWords({ en: `${count} more`, ja: `残り ${count} 件` }, reader)}</summary>${hold(rest)}</details>`;
}
