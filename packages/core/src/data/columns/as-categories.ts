import { Form } from "../cells/forms.ts";
import type { Markers } from "../cells/markers.ts";
import { parseNumber } from "../cells/number-text.ts";
import type { RawColumn } from "../cells/raw-column.ts";
import type { CategoricalFeature, Column, Label } from "../table.ts";
import { asCategorical, categoricalColumn } from "../table.ts";
import { levelFinder } from "./level-finder.ts";

const booleans = new Map([
  ["true", true],
  ["false", false],
]);

/** Turns a column into categories, in place: booleans if that is all it holds, or else its text. */
export function asText(
  name: string,
  raw: RawColumn,
  markers: Markers,
): Column & CategoricalFeature {
  const isBoolean =
    raw.plainCount + raw.datedCount === 0 &&
    raw.texts.every(
      (text, code) =>
        raw.textCounts[code] === 0 || markers.inText(text) || booleans.has(text.toLowerCase()),
    );
  return categorize(name, raw, (text) =>
    isMarker(text, markers) ? null : isBoolean ? booleans.get(text.toLowerCase())! : text,
  );
}

/** Whether the text means missing, a declared number included, under either decimal mark. */
function isMarker(text: string, markers: Markers): boolean {
  return (
    markers.inText(text) || (/^-?\d+,\d+$/.test(text) && markers.inText(text.replace(",", ".")))
  );
}

/** Gives categories numbers for labels, if each is written just as its number is: 7, but not 007. */
export function withCodes(column: Column & CategoricalFeature): Column {
  const isNumber = (level: Label): boolean =>
    /^-?[\d.]+$/.test(String(level)) && String(Number(level)) === level;
  return column.levels.every(isNumber)
    ? asCategorical({ ...column, levels: column.levels.map(Number) })
    : column;
}

/**
 * Turns a column into a model's categories, in place, however each is spelled (`1.0` for 1, `TRUE`
 * for true). A cell that is none of them stays as a new category, for the model to report.
 */
export function asLevels(
  name: string,
  raw: RawColumn,
  levels: readonly Label[],
  markers: Markers,
): Column {
  return categorize(name, raw, createLabelResolver(levels, markers));
}

/**
 * Returns a function that maps a cell's text to one of `levels`, to `null` if it is missing, or else
 * to a new label. `isTyped` says that the cell was a number, and not text.
 */
export function createLabelResolver(
  levels: readonly Label[],
  markers: Markers,
): (text: string, isTyped: boolean) => Label | null {
  const find = levelFinder(levels);
  const types = new Set(levels.map((level) => typeof level));
  const isText = types.has("string") || levels.length === 0;
  return (text, isTyped) => {
    const level = find(text, isTyped);
    if (level !== undefined) return level;
    if (isMarker(text, markers) || (!isText && markers.inValues(text))) return null;
    const truth = booleans.get(text.toLowerCase());
    if (truth !== undefined && types.has("boolean")) return truth;
    const written = types.has("number") ? parseNumber(text) : undefined;
    return (written && [written["."], written[","]].find(Number.isFinite)) ?? text;
  };
}

function categorize(
  name: string,
  raw: RawColumn,
  labelOf: (text: string, isTyped: boolean) => Label | null,
): Column & CategoricalFeature {
  const { values, forms, texts } = raw;
  // Each cell first becomes an index into the distinct texts, and then the code of its label.
  const distinct = [...texts];
  const indices = new Map<string, number>();
  const bare = new Set<string>();
  for (let row = 0; row < values.length; row++) {
    if (forms[row] === Form.text || forms[row] === Form.empty) continue;
    const text = raw.textAt(row);
    if (!indices.has(text)) indices.set(text, distinct.push(text) - 1);
    // Text would have had a form with a mark.
    if (forms[row] === Form.bare && values[row]! % 1 !== 0) bare.add(text);
    values[row] = indices.get(text)!;
  }
  const labels = distinct.map((text, code) =>
    raw.textCounts[code] === 0 ? null : labelOf(text, bare.has(text)),
  );
  const { levels, values: codeOf } = categoricalColumn(
    name,
    labels.length,
    (at) => labels[at] ?? null,
  );
  for (let row = 0; row < values.length; row++) {
    if (forms[row] !== Form.empty) values[row] = codeOf[values[row]!]!;
  }
  return { name, type: "categorical", levels, values };
}
