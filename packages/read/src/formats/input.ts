import { InputError, type Wording } from "@bagwood/core";
import { createCheckpoint } from "@bagwood/core/internal/execution";
import { en, ja, option, show } from "@bagwood/core/internal/messages";

/** A file's bytes, whole or as a stream (a Node stream is an async iterable), or its text. */
export type TableInput =
  string | Uint8Array | ArrayBuffer | Blob | ReadableStream<Uint8Array> | AsyncIterable<Uint8Array>;

/** Small enough for each chunk's strings to die young. */
const chunkSize = 1 << 16;

/** Gives any input as small chunks of bytes, and lets the signal in between them. */
export async function* byteChunks(
  input: TableInput,
  signal?: AbortSignal,
): AsyncGenerator<Uint8Array> {
  const checkpoint = createCheckpoint(signal);
  await checkpoint();
  for await (const piece of pieces(input)) {
    const bytes = typeof piece === "string" ? new TextEncoder().encode(piece) : piece;
    if (!ArrayBuffer.isView(bytes)) throw notAFile(input);
    for (let start = 0; start < bytes.length; start += chunkSize) {
      await checkpoint();
      yield bytes.subarray(start, start + chunkSize);
    }
  }
}

function pieces(input: TableInput): AsyncIterable<Uint8Array> | (Uint8Array | string)[] {
  if (typeof input === "string" || ArrayBuffer.isView(input)) return [input];
  if (input instanceof ArrayBuffer) return [new Uint8Array(input)];
  if (input instanceof Blob) return blobPieces(input);
  if (input instanceof ReadableStream) return streamPieces(input);
  if (Symbol.asyncIterator in Object(input)) return input;
  throw notAFile(input);
}

/** A browser reports each of these causes as a "network error". */
async function* blobPieces(blob: Blob): AsyncGenerator<Uint8Array> {
  try {
    yield* streamPieces(blob.stream());
  } catch (cause) {
    const wording = {
      en: "The file has been saved again, moved or deleted since it was chosen, or it is a folder. Choose the file again.",
      ja: "選択した後でファイルが保存し直されたか、移動・削除されたか、あるいはフォルダです。ファイルを選び直してください。",
    };
    throw new InputError("invalid-file", wording, { cause });
  }
}

/** Not every browser can iterate over a stream. */
async function* streamPieces(stream: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    await reader.cancel();
  }
}

function notAFile(input: unknown): InputError {
  return new InputError(
    "invalid-option",
    `readTable needs a file's bytes, a Blob, a stream of bytes or text; got ${show(input)}.`,
  );
}

/** Takes items until `enough` says so, and returns them with a stream that starts over. */
export async function peek<Item>(
  source: AsyncGenerator<Item>,
  enough: (latest: Item) => boolean,
): Promise<[head: Item[], all: AsyncGenerator<Item>]> {
  const head: Item[] = [];
  for (let next = await source.next(); !next.done; next = await source.next()) {
    head.push(next.value);
    if (enough(next.value)) break;
  }
  async function* all(): AsyncGenerator<Item> {
    yield* head;
    yield* source;
  }
  return [head, all()];
}

/** Joins the chunks, for a format that keeps its index at the end of the file. */
export async function allBytes(chunks: AsyncIterable<Uint8Array>): Promise<ArrayBuffer> {
  const parts: Uint8Array[] = [];
  for await (const chunk of chunks) parts.push(chunk);
  return new Blob(parts as BlobPart[]).arrayBuffer();
}

/** Decodes the bytes into chunks of text in which every line ends with `\n`. */
export async function* textChunks(
  chunks: AsyncIterable<Uint8Array>,
  encoding: string,
): AsyncGenerator<string> {
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(encoding, { fatal: true });
  } catch {
    throw wrongEncoding({
      en: `There is no encoding ${show(encoding)}.`,
      ja: `${show(encoding)} という文字コードはありません。`,
    });
  }
  const decode = (bytes?: Uint8Array): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw wrongEncoding({
        en: `The file is not valid ${decoder.encoding}.`,
        ja: `このファイルは ${decoder.encoding} として読めません。`,
      });
    }
  };

  let last = "\n";
  for await (const bytes of chunks) {
    const text = decode(bytes);
    if (text === "") continue;
    if (text.includes("\0\n") && /\0[^\0]\0[^\0]\0/.test(text)) {
      throw wrongEncoding({
        en: `The file is full of zero bytes, which ${decoder.encoding} text is not.`,
        ja: `ゼロのバイトが多く、${decoder.encoding} のテキストではないようです。`,
      });
    }
    // A chunk may end between the two characters of a Windows line end.
    const fresh = last === "\r" && text[0] === "\n" ? text.slice(1) : text;
    yield fresh.includes("\r") ? fresh.replace(/\r\n?/g, "\n") : fresh;
    last = text.at(-1)!;
  }
  yield decode() + (last === "\n" || last === "\r" ? "" : "\n");
}

function wrongEncoding(fault: Wording): InputError {
  const [western, japanese, wide] = ["windows-1252", "shift_jis", "utf-16le"].map((name) =>
    option("encoding", name),
  );
  return new InputError("invalid-file", {
    en: en`${fault} Name the file's encoding, such as ${western} (Western European), ${japanese}
      (Japanese) or ${wide} (Excel's "Unicode Text").`,
    ja: ja`${fault}${japanese}（日本語）、${western}（西欧）、${wide}（Excel の「Unicode テキスト」）
      のように、文字コードを指定してください。`,
  });
}
