import { InputError } from "@bagwood/core";
import { emptyFile } from "../layout/grid.ts";
import type { Reading } from "../read-options.ts";
import { sampleLines } from "./find-delimiter.ts";
import { decompressGzip } from "./gzip.ts";
import { allBytes, byteChunks, peek, type TableInput, textChunks } from "./input.ts";
import { refuseOtherFile } from "./other-files.ts";
import type { RawTable } from "./raw-table.ts";
import { readDelimited } from "./read-delimited.ts";
import { looksLikeJson, readJson } from "./read-json.ts";
import { readParquet } from "./read-parquet.ts";
import { readXlsx } from "./read-xlsx.ts";

/** Enough bytes to tell the kind of a file. */
const markLength = 512;

/** The most text that is gathered to fill the sample of lines. */
const sampleLength = 1 << 20;

/** Tells the format by the first bytes, and reads the file with that format's parser. */
export async function readRaw(
  input: TableInput,
  reading: Reading,
  isUnpacked = false,
): Promise<RawTable> {
  const source = byteChunks(input, reading.options.signal);
  try {
    let size = 0;
    const [head, bytes] = await peek(source, ({ length }) => {
      size += length;
      return size >= markLength;
    });
    const first = Uint8Array.from(head.flatMap((chunk) => [...chunk.subarray(0, markLength)]));
    const start = String.fromCharCode(...first.subarray(0, 8));
    if (start.startsWith("\x1f\x8b") && !isUnpacked) {
      const table = await readRaw(decompressGzip(bytes), reading, true);
      return { ...table, format: { ...table.format, compression: "gzip" } };
    }
    if (start.startsWith("PK\x03\x04")) return await readXlsx(await allBytes(bytes), reading);
    // The byte after Parquet's mark tells it from a first column called PAR1.
    if (start.startsWith("PAR1") && !/^[\t\n\r -~]/.test(start.slice(4))) {
      return await readParquet(await allBytes(bytes), reading);
    }
    const encoding = (typeof input !== "string" && reading.options.encoding) || "utf-8";
    // The mark that starts UTF-16 is also how some audio starts.
    if (!/^(\xff\xfe|\xfe\xff)/.test(start) && !/utf-16/i.test(encoding))
      await refuseOtherFile(first, start);
    const table = await readText(textChunks(bytes, encoding), reading);
    return { ...table, format: { ...table.format, encoding } };
  } finally {
    // Closes a stream that an error, or `lastRow`, left unfinished.
    await source.return(undefined);
  }
}

async function readText(source: AsyncGenerator<string>, reading: Reading): Promise<RawTable> {
  let length = 0;
  let lineCount = 0;
  const [head, chunks] = await peek(source, (text) => {
    length += text.length;
    lineCount += text.split("\n", sampleLines + 1).length - 1;
    return lineCount >= sampleLines || length >= sampleLength;
  });
  const sample = head.join("");
  if (lineCount < sampleLines && sample.trim() === "") throw emptyFile();
  if (/^\s*<(!doctype|html|\?xml)/i.test(sample)) {
    throw new InputError("invalid-file", {
      en: "The file is a web page or XML. Download the table itself, or save it as CSV.",
      ja: "このファイルはウェブページか XML です。表そのものをダウンロードするか、CSV で保存してください。",
    });
  }
  const { name, delimiter } = reading.options;
  const isJson = delimiter === undefined && looksLikeJson(sample, name);
  return (isJson ? readJson : readDelimited)(chunks, sample, reading);
}
