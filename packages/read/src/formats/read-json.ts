import { InputError } from "@bagwood/core";
import { type ColumnBuffer, normalizeText } from "@bagwood/core/internal/columns";
import { checkSize } from "@bagwood/core/internal/data";
import { en, ja, show, showCount } from "@bagwood/core/internal/messages";
import { Grid } from "../layout/grid.ts";
import { place } from "../layout/places.ts";
import type { Reading } from "../read-options.ts";
import { isObject, rowsOf } from "./json-shapes.ts";
import { isTooDeep, tooDeep } from "./nesting.ts";
import { parseJson } from "./parse-json.ts";
import type { FileFormat, RawTable } from "./raw-table.ts";
import { bufferMaker } from "./wanted.ts";

/** Below the longest string that engines can hold. */
const longestText = 500_000_000;

export function looksLikeJson(sample: string, name = ""): boolean {
  return /\.(json|jsonl|ndjson)(\.gz)?$/i.test(name) || /^\s*(\{\s*["}]|\[\s*[[{\]])/.test(sample);
}

/** Reads one JSON document, or one record on each line. */
export async function readJson(
  chunks: AsyncIterable<string>,
  sample: string,
  reading: Reading,
): Promise<RawTable> {
  const byLine = /^\s*\{[^\n]*\},?[ \t]*\n\s*\{/.test(sample);
  const records = new Records(reading);
  let text = "";
  let line = 0;
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length > longestText) throw tooLong();
    if (!byLine || !chunk.includes("\n")) continue;
    const lines = text.split("\n");
    text = lines.pop()!;
    for (const json of lines) {
      line++;
      if (json.trim() !== "") records.add(parseJson(json, line));
    }
  }
  if (byLine) return records.finish("json-lines");

  const rows = rowsOf(text, reading);
  if (Array.isArray(rows[0]) && rows.every(Array.isArray)) {
    const grid = new Grid("row", reading);
    for (const [index, cells] of rows.entries()) {
      if (cells.some(isTooDeep)) throw tooDeep(place("row", index + 1));
      grid.add({ cells, number: index + 1 });
    }
    return grid.finish({ type: "json" });
  }
  for (const row of rows) records.add(row);
  return records.finish("json");
}

/** Collects records into columns. A key that a record lacks is missing there. */
class Records {
  private readonly buffers = new Map<string, ColumnBuffer | undefined>();
  private readonly makeBuffer: (name: string) => ColumnBuffer | undefined;
  private rowCount = 0;

  constructor({ options }: Reading) {
    this.makeBuffer = bufferMaker(options);
  }

  add(record: unknown): void {
    if (!isObject(record)) {
      throw new InputError("invalid-shape", {
        en: `Record ${this.rowCount + 1} is ${show(record)}. Each must be an object, such as {"x": 1}.`,
        ja: ja`${place("record", this.rowCount + 1)}のレコードが ${show(record)} です。{"x": 1} のようなオブジェクトにしてください。`,
      });
    }
    for (const key of Object.keys(record)) {
      if (!this.buffers.has(key)) {
        checkSize(this.rowCount + 1, this.buffers.size + 1);
        this.buffers.set(key, this.makeBuffer(key || `column${this.buffers.size + 1}`));
      }
      const buffer = this.buffers.get(key);
      if (!buffer) continue;
      if (isTooDeep(record[key])) throw tooDeep(place("record", this.rowCount + 1), key);
      this.fill(buffer).push(record[key]);
    }
    checkSize(++this.rowCount, this.buffers.size);
  }

  finish(type: FileFormat["type"]): RawTable {
    return {
      format: { type },
      rowCount: this.rowCount,
      names: [...this.buffers.keys()].map(normalizeText),
      buffers: [...this.buffers.values()].map((buffer) => buffer && this.fill(buffer)),
      locate: (row) => place("record", row + 1),
    };
  }

  private fill(buffer: ColumnBuffer): ColumnBuffer {
    while (buffer.length < this.rowCount) buffer.push(null);
    return buffer;
  }
}

function tooLong(): InputError {
  return new InputError("too-large", {
    en: en`The JSON is longer than the limit of ${showCount(longestText)} characters. Save it with one
      record on each line, or as CSV or Parquet.`,
    ja: ja`JSON が上限の ${showCount(longestText)} 文字を超えています。1 行に 1 レコードの形式か、
      CSV か Parquet で保存してください。`,
  });
}
