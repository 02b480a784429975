import { InputError, type Warning, warning } from "../../messages/errors.ts";
import { phrase } from "../../messages/phrasebook.ts";
import { show } from "../../messages/show.ts";
import { rowNumber } from "../../messages/suggest.ts";
import type { Wording } from "../../messages/wording.ts";
import { textOf } from "../cells/cell.ts";
import { type Markers, missingMarkers } from "../cells/markers.ts";
import { normalizeText } from "../cells/normalize-text.ts";
import { createLabelResolver } from "../columns/as-categories.ts";
import { parseUtcOffset } from "../iso-date.ts";
import {
  type CategoricalFeature,
  type Feature,
  isMissing,
  type Label,
  type NumericFeature,
} from "../table.ts";
import { getMissingNumbers } from "./missing-numbers.ts";
import { parseDateCell, parseNumberCell } from "./parse-text-cell.ts";

/** Hears of a category that training did not see. */
export type OnUnseen = (feature: Feature, cell: unknown) => void;

/** Turns one cell into a number or a code, which is NaN if it is missing or new. */
export function encodeCell(
  feature: Feature,
  cell: unknown,
  row: number,
  onUnseen?: OnUnseen,
): number {
  if (isMissing(cell)) return NaN;
  if (feature.type === "categorical") return encodeCategory(feature, cell, row, onUnseen);
  const value = Number.isFinite(cell) ? (cell as number) : encodeNumber(feature, cell, row);
  return feature.missing && getMissingNumbers(feature).includes(value) ? NaN : value;
}

/** Stands for a cell of personal data in a message. */
const redactedCell = "***";

/** Warns once of each new category in each column. */
export function warningOnce(onWarning: (warning: Warning) => void): OnUnseen {
  const reported = new Map<Feature, Set<unknown>>();
  return (feature, cell) => {
    const cells = reported.get(feature) ?? new Set();
    if (feature.personal) {
      const message = phrase("unseenCategory", feature.name, redactedCell);
      if (!reported.has(feature))
        onWarning(warning("unseen-category", message, { column: feature.name }));
      reported.set(feature, cells);
      return;
    }
    if (cells.has(cell)) return;
    reported.set(feature, cells.add(cell));
    const facts = { column: feature.name, value: cell as Label };
    onWarning(
      warning("unseen-category", phrase("unseenCategory", feature.name, show(cell)), facts),
    );
  };
}

/** Encodes a cell that is not already a finite number: text, or a `Date`. */
function encodeNumber(feature: NumericFeature, cell: unknown, row: number): number {
  const { dateFormat, localTime } = feature;
  const text = typeof cell === "string" ? normalizeText(cell) : undefined;
  let value = dateFormat !== undefined && cell instanceof Date ? cell.getTime() : NaN;
  if (text !== undefined) {
    if (getMarkers(feature).inValues(text)) return NaN;
    value = (dateFormat === undefined ? parseNumberCell : parseDateCell)(text, feature);
  }
  if (Number.isNaN(value)) {
    throw wrongType(feature, phrase(dateFormat === undefined ? "finiteNumber" : "date"), cell, row);
  }
  if (!localTime) return value;
  // A Date has no UTC offset of its own, so it takes that of the training rows.
  const utcOffset = text === undefined ? localTime.utcOffset : parseUtcOffset(text);
  if (utcOffset === null) throw wrongType(feature, phrase("localTimestamp"), cell, row);
  return value + utcOffset;
}

const markerCache = new WeakMap<Feature, Markers>();

function getMarkers(feature: Feature): Markers {
  if (!markerCache.has(feature))
    markerCache.set(feature, missingMarkers({ missing: feature.missing }));
  return markerCache.get(feature)!;
}

interface LevelIndex {
  readonly codes: Map<unknown, number>;
  /** Created for the first cell that is not exactly a level. */
  resolveLabel?: ReturnType<typeof createLabelResolver>;
}

const levelIndexes = new WeakMap<CategoricalFeature, LevelIndex>();

/** Returns NaN for a missing-value token, and for a category that is of the right type but new. */
function encodeCategory(
  feature: CategoricalFeature,
  cell: unknown,
  row: number,
  onUnseen?: OnUnseen,
): number {
  const { levels } = feature;
  if (!levelIndexes.has(feature)) {
    levelIndexes.set(feature, { codes: new Map(levels.map((level, code) => [level, code])) });
  }
  const index = levelIndexes.get(feature)!;
  const exactCode = index.codes.get(cell);
  if (exactCode !== undefined) return exactCode;

  index.resolveLabel ??= createLabelResolver(levels, getMarkers(feature));
  const isScalar = typeof cell !== "object" || cell instanceof Date;
  const isFraction = typeof cell === "number" && !Number.isInteger(cell);
  const label = isScalar ? index.resolveLabel(normalizeText(textOf(cell)), isFraction) : cell;
  if (label === null) return NaN;
  const code = index.codes.get(label);
  if (code !== undefined) return code;
  // A number is a plausible new category only if some level is written with digits alone.
  const hasSameType = (level: Label): boolean =>
    typeof level === typeof (typeof cell === "string" ? label : cell) ||
    (typeof cell === "number" && /^\d+$/.test(`${level}`));
  if (levels.length > 0 && !levels.some(hasSameType)) {
    throw wrongType(feature, phrase("category", formatCell(feature, levels[0])), cell, row);
  }
  onUnseen?.(feature, cell);
  return NaN;
}

function formatCell({ personal }: Feature, cell: unknown): string {
  return personal ? redactedCell : show(cell);
}

function wrongType(feature: Feature, expected: Wording, cell: unknown, row: number): InputError {
  return new InputError(
    "invalid-value",
    phrase("wrongCell", feature.name, expected, rowNumber(row), formatCell(feature, cell)),
  );
}
