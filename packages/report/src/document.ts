// A view turns a result into a document, and a renderer draws it. Neither knows of the other.
import type { Warning, Wording } from "@bagwood/core";
import type { Format, Piece } from "@bagwood/core/internal/messages";
import { sentences, showCount, showPercent } from "@bagwood/core/internal/messages";
import type * as figures from "./figures/catalogue.ts";
import { type Interval, intervalOf } from "./series.ts";

/** Everything that there is to say about one result, in every language. */
export interface ResultDocument {
  /** Heads a page. */
  readonly title?: Piece;
  /** The file, table or generator that the result is about. */
  readonly source?: string;
  /** Follows the source, at the top of a terminal and under the title of a page. */
  readonly headline?: Piece;
  /** What the result is about, in a few lines that come before all else. */
  readonly summary?: Content;
  /** Comes where the eye lands: first on a page, and last in a terminal. */
  readonly conclusion?: Wording;
  /** Heads the conclusion: `title` on a page, and `label` in a terminal. */
  readonly verdict?: { title: Piece; label: Piece; tone: "good" | "grave" };
  /** A page lists them. A command has already said them on standard error. */
  readonly warnings?: readonly Warning[];
  readonly body: Content;
}

/** Bare words are a paragraph. `false`, `null` and `undefined` stand for blocks that do not apply. */
export type Content = Block | Wording | false | null | undefined | readonly Content[];

export type Block =
  | Table
  | { readonly kind: "paragraph" | "note" | "lead"; readonly text: Piece }
  | { readonly kind: "lines"; readonly lines: readonly Piece[] }
  | { readonly kind: "cards"; readonly cards: readonly Card[] }
  | { readonly kind: "figure"; readonly specs: readonly FigureSpec[] }
  | { readonly kind: "detail"; readonly body: Content; readonly instead: Content }
  | { readonly kind: "section"; readonly title: Piece; readonly body: Content };

type Figures = typeof figures;

/** A figure's name and what it draws, which a view can write without loading Plot. */
export type FigureSpec = {
  [Name in keyof Figures]: [Name, Parameters<Figures[Name]>[0]];
}[keyof Figures];

/** One item of a list that only a page shows. Its title may carry two badges. */
export type Card = Readonly<Record<"title" | "praise" | "caveat" | "text", Piece>>;

export interface Table {
  readonly kind: "table";
  /** The first names each row. If every head is empty, the table has none. */
  readonly columns: readonly (ColumnStyle & { head: Piece; cells: readonly Cell[] })[];
  /** A terminal shows no more rows than this. */
  readonly most?: number;
}

interface ColumnStyle {
  /** @defaultValue "right" for numbers, and "left" for words */
  readonly align?: "left" | "right";
  /** A terminal omits it. */
  readonly detail?: boolean;
  /** A terminal omits it from a table that would otherwise be too wide. */
  readonly spare?: boolean;
  /** A terminal ends each row with a bar of these columns, end to end, and shades each term. */
  readonly bar?: true | "noise" | "bias" | "variance";
}

/** A bare number is a count. */
export type Cell = Piece | Measure;

/** A number in a table, with its 95% interval unless the ends meet. */
export interface Measure extends Interval {
  readonly format: Format;
  /** Bold on a page. */
  readonly strong?: boolean;
  /** A terminal gives both ends, which need not be equally far from the value, and not `±`. */
  readonly bothEnds?: boolean;
}

export function measure(amount: number | Interval, format: Format, strong?: boolean): Measure {
  return { ...intervalOf(amount), format, strong };
}

/** A share, or a dash if there is none. */
export function percent(share: number | Interval | null, decimals: number): Measure {
  return measure(share ?? NaN, (value) => showPercent(value, decimals));
}

export function isMeasure(cell: Cell): cell is Measure {
  return "format" in Object(cell);
}

/** A column's head, how to write an item's cell in it, and its style. */
export type Column<Item> = readonly [Piece, (item: Item, index: number) => Cell, ColumnStyle?];

/** A row for each item. A column in which no item has a cell is left out. */
export function table<Item>(items: readonly Item[], specs: (Column<Item> | false)[]): Table {
  const columns = specs.flatMap((spec, j): Table["columns"] => {
    if (!spec) return [];
    const [head, cellOf, style] = spec;
    const cells = items.map(cellOf).map((c) => (typeof c === "number" ? measure(c, showCount) : c));
    if (j > 0 && cells.every((cell) => cell === null || cell === undefined)) return [];
    return [{ head, cells, align: cells.some(isMeasure) ? "right" : "left", ...style }];
  });
  return { kind: "table", columns };
}

/** A table with no head, of the rows that apply. `last` is the style of its last column. */
export function grid(rows: readonly (readonly Cell[] | false)[], last?: ColumnStyle): Table {
  const kept = rows.filter((row) => row !== false);
  const columns = (kept[0] ?? []).map((_, j, { length }): Column<readonly Cell[]> => {
    return ["", (row) => row[j], j === length - 1 ? last : {}];
  });
  return table(kept, columns);
}

/** Runs together the sentences that apply. */
export function paragraph(...text: Piece[]): Block {
  return { kind: "paragraph", text: sentences(...text) };
}

/** Small print, which a terminal omits. */
export function note(...text: Piece[]): Block {
  return { kind: "note", text: sentences(...text) };
}

/** What only a page shows. A terminal, which stays within about a screen, shows `instead`. */
export function detail(body: Content, instead?: Content): Block {
  return { kind: "detail", body, instead };
}

export function section(title: Piece, ...body: Content[]): Block {
  return { kind: "section", title, body };
}

/** Opens a section with a line that says what follows. A terminal shows it in place of the title. */
export function lead(text: Piece): Block {
  return { kind: "lead", text };
}

/** A section that a terminal omits. */
export function appendix(title: Piece, ...body: Content[]): Block {
  return detail(section(title, ...body));
}

/** One figure, or several small ones, for a page. */
export function picture(...specs: FigureSpec[]): Block {
  return { kind: "figure", specs };
}

/** The blocks that apply, in order. */
export function blocksOf(content: Content): Block[] {
  if (!content) return [];
  if ("en" in content) return [paragraph(content)];
  return "kind" in content ? [content] : content.flatMap(blocksOf);
}
