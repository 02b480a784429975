import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { InputError } from "@bagwood/core";
import { joined } from "@bagwood/core/internal/messages";
import { type LoadedModel, load, withThreshold } from "@bagwood/ensemble";
import { nameOf } from "../file-error.ts";
import { withBytes } from "./read-file.ts";

/** Loads MODEL, to decide by `threshold` if one is given. */
export async function openModel(path: string, threshold?: number): Promise<LoadedModel> {
  const model = await readModel(path);
  return threshold === undefined ? model : withThreshold(model, threshold);
}

/** Names the file if it is refused. */
async function readModel(path: string): Promise<LoadedModel> {
  // Gathering a stream holds the bytes more than once.
  const bytes = await withBytes(path, (stream) => (path === "-" ? buffer(stream) : readFile(path)));
  try {
    return load(bytes);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.code, joined([nameOf(path), error.wording], ": "), { cause: error });
  }
}
