import { createReadStream } from "node:fs";
import type { Schema } from "@bagwood/core";
import { en, ja } from "@bagwood/core/internal/messages";
import { type ReadOptions, type ReadResult, readHeldOut, readTable } from "@bagwood/read";
import { readFlags } from "../definitions/data-flags.ts";
import { given, type Values } from "../definitions/flag.ts";
import { fileError, nameOf } from "../file-error.ts";
import type { Session } from "../session.ts";

/** Hands `read` the bytes of a file, or of standard input for `-`. */
export async function withBytes<Result>(
  path: string,
  read: (bytes: AsyncIterable<Uint8Array>) => Promise<Result>,
): Promise<Result> {
  // Opened on the first pull, so that a failure always has someone listening.
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield* path === "-" ? process.stdin : createReadStream(path);
  }
  try {
    return await read(bytes());
  } catch (error) {
    throw fileError("read", path, error);
  }
}

interface Columns extends Pick<ReadOptions, "categorical" | "features" | "copy"> {
  /** A model whose features and target are to be read. */
  readonly heldOut?: Schema;
}

/** Reads a table, and says how it was read. The caller reports the warnings that concern it. */
export async function readFile(
  path: string,
  flags: Values<typeof readFlags>,
  session: Session,
  { heldOut, ...columns }: Columns = {},
): Promise<ReadResult> {
  const name = nameOf(path);
  const options = { ...given(readFlags, flags), ...columns, name };
  const read = await withBytes(path, (bytes) =>
    heldOut ? readHeldOut(bytes, heldOut, options) : readTable(bytes, options),
  );
  session.note({
    en: en`Read ${name}: ${read.wording}`,
    ja: ja`${path === "-" ? "標準入力" : `${name} `}を読みました: ${read.wording}`,
  });
  return read;
}
