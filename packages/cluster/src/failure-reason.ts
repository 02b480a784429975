import { InputError } from "@bagwood/core";
import { en, ja } from "@bagwood/core/internal/messages";
import { outcomeOf, resultOf } from "@bagwood/parallel/internal";
import { decode, encode } from "./codec.ts";

// All that BullMQ passes on from a failed job is its message, so the whole error goes in there.
const mark = "failure:";

/** Writes an error as the message of a failed BullMQ job. */
export async function writeFailure(error: unknown): Promise<string> {
  return mark + encode(await outcomeOf(Promise.reject(error))).toString("base64");
}

/** Throws the error that {@link writeFailure} wrote, or explains a reason of BullMQ's own. */
export function throwFailure(reason: string): void {
  if (reason.startsWith(mark)) resultOf(decode(Buffer.from(reason.slice(mark.length), "base64")));
  throw new InputError("executor-unavailable", {
    en: en`The workers gave up on a job: ${reason}. Check whether they crash or run out of memory, and
      that Redis's maxmemory-policy is noeviction.`,
    ja: ja`ワーカーがジョブを断念しました（${reason}）。ワーカーの異常終了やメモリ不足がないか、Redis の
      maxmemory-policy が noeviction かを確認してください。`,
  });
}
