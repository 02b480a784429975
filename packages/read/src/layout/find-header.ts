import { isBlank, type Row, splitStatusFlag, textOf } from "@bagwood/core/internal/columns";
import { fold } from "../names.ts";
import type { Reading } from "../read-options.ts";
import {
  blankHeader,
  doubtfulHeader,
  namesOrData,
  noHeader,
  severalHeaders,
  skippedHeaders,
  skippedTitles,
  tooFewNames,
} from "./header-messages.ts";
import type { RowUnit } from "./places.ts";
import { afterPreamble, comment, type Line, profile, titleTest } from "./row-profile.ts";

/** Where a grid's names and data are. */
export interface Header {
  readonly row: Row | undefined;
  /** The number of the first row that may hold data. */
  readonly firstRow: number;
}

const underline = /^[-=+:| ]+$/;

/**
 * Finds the header among a grid's first rows that are not blank. It is told from data by having
 * words where the rows below have numbers, and from a title by being about as full as they are.
 */
export function findHeader(rows: readonly Row[], unit: RowUnit, reading: Reading): Header {
  const { options, warnings } = reading;
  const { lines, valueColumns } = profile(rows, reading);
  const isTitle = titleTest(lines);
  const given = givenHeader(lines, unit, reading);
  const { firstRow: dataStart = Infinity } = options;
  const rest = lines.slice(afterPreamble(lines, valueColumns, isTitle));
  const top = given ?? rest.find((line) => !isTitle(line)) ?? rest[0]!;
  const titles = lines.slice(0, lines.indexOf(top));
  const below = lines.slice(titles.length + 1);
  const named =
    given !== undefined ||
    (top.number < dataStart && (options.header ?? looksLikeNames(top, below, unit, reading)));
  const isGuess = !given && options.header === undefined && options.firstRow === undefined;
  if (isGuess && !named) checkUncut(titles.at(-1), top, unit);

  // Among rows to predict, a dash in every cell is a row of missing values.
  const isUnderline = ({ filled }: Line): boolean =>
    filled.every((text) => underline.test(text) && !(options.features && text === "-"));
  const extra: Line[] = [];
  for (const line of named && options.firstRow === undefined ? below : []) {
    const isWordy = valueColumns > 1 && line.words.length > 0 && line.values.length === 0;
    if (!isWordy && !isUnderline(line)) break;
    extra.push(line);
  }
  const wordy = extra.filter((line) => !isUnderline(line));
  if (wordy.length > 0 && !given) throw severalHeaders([top, ...wordy], unit);
  if (titles.length > 0 && options.headerRow === undefined && options.firstRow === undefined) {
    warnings.push(skippedTitles(titles, unit));
  }
  if (extra.length > 0) warnings.push(skippedHeaders(extra, unit));
  const firstRow = options.firstRow ?? (named ? (extra.at(-1) ?? top).number + 1 : top.number);
  return { row: named ? top : undefined, firstRow };
}

/** Refuses to take a short header for a title: its rows may have been cut at decimal commas. */
function checkUncut(title: Line | undefined, top: Line, unit: RowUnit): void {
  if (title?.number !== top.number - 1 || comment.test(title.filled[0]!)) return;
  throw tooFewNames(title, top, unit);
}

/** The row that the user chose, or that names most of a model's features. */
function givenHeader(lines: readonly Line[], unit: RowUnit, reading: Reading): Line | undefined {
  const { header, headerRow, features } = reading.options;
  if (headerRow !== undefined) {
    const line = lines.find(({ number }) => number === headerRow);
    if (line) return line;
    throw blankHeader(headerRow, lines[0]!, unit);
  }
  if (!features || header === false) return undefined;
  const wanted = new Set(features.map(({ name }) => fold(name)));
  const matches = lines.map(
    ({ filled }) => new Set(filled.map(fold).filter((name) => wanted.has(name))).size,
  );
  const most = Math.max(...matches);
  return most > 0 ? lines[matches.indexOf(most)] : undefined;
}

function looksLikeNames(
  top: Line,
  below: readonly Line[],
  unit: RowUnit,
  reading: Reading,
): boolean {
  const { words, values, filled } = top;
  if (words.length > 0) {
    if (values.length > words.length) reading.warnings.push(doubtfulHeader(top, unit));
    return true;
  }
  if (countsUp(values) || areYears(top, below)) throw namesOrData(top, unit);
  // Names such as 1(a) and 1(b) resemble flagged numbers, but data is rarely flagged throughout.
  if (values.length > 0 && values.every(splitStatusFlag)) return true;
  // A name does not turn up again in its own column, as a category does.
  const recurring = top.cells.filter(
    (cell, at) => !isBlank(cell) && below.some(({ cells }) => textOf(cells[at]) === textOf(cell)),
  );
  if (values.length === 0 && 2 * recurring.length <= filled.length) return true;
  reading.warnings.push(noHeader(top, unit));
  return false;
}

/** Whether `top` holds years in order, such as 2020, 2015, 2010, above rows that hold none. */
function areYears(top: Line, below: readonly Line[]): boolean {
  const parseYear = (text: string): number => {
    const digits = splitStatusFlag(text)?.numberText ?? text;
    return /^(18|19|20)\d\d$/.test(digits) ? Number(digits) : NaN;
  };
  const years = top.values.map(parseYear);
  const steps = years.slice(1).map((year, index) => year - years[index]!);
  const isOrdered = steps.every((step) => step > 0) || steps.every((step) => step < 0);
  const hasYears = ({ values }: Line): boolean => values.length > 0 && values.every(parseYear);
  return steps.length > 0 && isOrdered && below.length > 0 && !below.some(hasYears);
}

/** Whether these are years in a row, or the names 0, 1, 2, … that pandas gives. */
function countsUp(texts: readonly string[]): boolean {
  const first = Number(texts[0]);
  const enough = first === 0 ? texts.length > 2 : texts.length > 1 && first > 1800 && first < 2200;
  return enough && texts.every((text, index) => text === String(first + index));
}
