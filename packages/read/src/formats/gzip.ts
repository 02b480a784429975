import { InputError } from "@bagwood/core";
import { show } from "@bagwood/core/internal/messages";
import type { Inflate, ZStream } from "pako";

/**
 * Decompresses a stream of one or more gzip members, as `cat a.gz b.gz` and bgzip write them.
 * `DecompressionStream` is not used because its specification rejects every member after the first.
 */
export async function* decompressGzip(
  chunks: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const pako = await import("pako");
  const output: Uint8Array[] = [];
  let inflater: Inflate | undefined;
  let stream: ZStream | undefined;
  for await (const chunk of chunks) {
    let offset = 0;
    while (offset < chunk.length) {
      // Zero bytes may pad a member.
      if (!inflater && chunk[offset] === 0) {
        offset++;
        continue;
      }
      if (!inflater) {
        inflater = new pako.Inflate();
        inflater.onStart = (startedStream) => {
          stream = startedStream;
        };
        inflater.onData = (bytes) => output.push(bytes);
      }
      if (!inflater.push(chunk.subarray(offset))) throw createGzipError(inflater.msg);
      offset = chunk.length - stream!.avail_in;
      if (inflater.ended) inflater = undefined;
      yield* output.splice(0);
    }
  }
  if (inflater) throw createGzipError("unexpected end of file");
}

function createGzipError(message: string): InputError {
  const reason = show(message);
  return new InputError("invalid-file", {
    en: `The file is compressed with gzip, but cannot be unpacked (${reason}). Check that it was saved in full.`,
    ja: `gzip で圧縮されたファイルですが、展開できません（${reason}）。最後まで保存されているか確かめてください。`,
  });
}
