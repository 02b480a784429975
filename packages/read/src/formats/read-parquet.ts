import { InputError } from "@bagwood/core";
import { normalizeText } from "@bagwood/core/internal/columns";
import { checkSize } from "@bagwood/core/internal/data";
import { createCheckpoint } from "@bagwood/core/internal/execution";
import { en, ja, messageOf, show } from "@bagwood/core/internal/messages";
import { place } from "../layout/places.ts";
import type { Reading } from "../read-options.ts";
import { isTooDeep, tooDeep } from "./nesting.ts";
import { parquetColumns } from "./parquet-columns.ts";
import type { RawTable } from "./raw-table.ts";
import { wantedBuffers } from "./wanted.ts";

/** Reads a Parquet file, one group of rows at a time. */
export async function readParquet(
  file: ArrayBuffer,
  { options, markers }: Reading,
): Promise<RawTable> {
  const [{ parquetMetadata, parquetRead, parquetSchema }, { compressors }] = await Promise.all([
    import("hyparquet"),
    import("hyparquet-compressors"),
  ]);
  const metadata = await parsing(async () => parquetMetadata(file));
  const described = await parsing(async () => {
    const fields = parquetSchema(metadata).children.map(({ element }) => element);
    return parquetColumns(fields, metadata, markers.numbers);
  });
  // A data frame's index stands first, as it does on the screen and in every other format.
  const columns = described.toSorted((a, b) => Number(b.isIndex) - Number(a.isIndex));
  const rowCount = Number(metadata.num_rows);
  checkSize(rowCount, columns.length);

  const names = columns.map(({ name }) => normalizeText(name));
  const buffers = wantedBuffers(names, options);
  const checkpoint = createCheckpoint(options.signal);
  const wanted = new Map(columns.flatMap(({ name }, at) => (buffers[at] ? [[name, at]] : [])));
  let rowStart = 0;
  for (const group of wanted.size > 0 ? metadata.row_groups : []) {
    await checkpoint();
    const rowEnd = rowStart + Number(group.num_rows);
    const chunks: { columnName: string; columnData: ArrayLike<unknown>; rowStart: number }[] = [];
    const request = { file, metadata, compressors, columns: [...wanted.keys()], rowStart, rowEnd };
    await parsing(() => parquetRead({ ...request, onChunk: (chunk) => chunks.push(chunk) }));
    for (const { columnName, columnData } of chunks.sort((a, b) => a.rowStart - b.rowStart)) {
      const at = wanted.get(columnName)!;
      const [buffer, { typed }] = [buffers[at]!, columns[at]!];
      for (let row = 0; row < columnData.length; row++) {
        const cell = columnData[row] ?? null;
        if (isTooDeep(cell)) throw tooDeep(place("row", buffer.length + 1), columnName);
        buffer.push(typed && cell !== null ? typed(cell) : cell);
      }
    }
    rowStart = rowEnd;
  }
  if (buffers.some((buffer) => buffer && buffer.length !== rowCount)) {
    throw unreadable(new Error("its columns differ in length"));
  }
  return {
    format: { type: "parquet" },
    rowCount,
    names,
    buffers,
    declaredText: columns.map(({ isText }) => isText),
    locate: (row) => place("row", row + 1),
  };
}

async function parsing<Result>(step: () => Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (cause) {
    throw unreadable(cause);
  }
}

function unreadable(cause: unknown): InputError {
  const reason = show(messageOf(cause));
  const wording = {
    en: en`The Parquet file cannot be read (${reason}). If it was saved in full, save the table as
      CSV instead.`,
    ja: ja`Parquet ファイルを読めません（${reason}）。最後まで保存されているなら、表を CSV で
      保存し直してください。`,
  };
  return new InputError("invalid-file", wording, { cause });
}
