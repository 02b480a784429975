import { InputError, type Wording } from "@bagwood/core";
import { en, ja, sentences } from "@bagwood/core/internal/messages";
import type { ServerAddress } from "./server-address.ts";

/** What to do about a refusal, by the code in Redis's reply. */
const advice: Readonly<Record<string, Wording>> = {
  OOM: {
    en: en`Redis is full. Raise its maxmemory, or delete the keys bagwood:result:*, which only let
      earlier studies resume. Then run the study again.`,
    ja: ja`Redis のメモリがいっぱいです。maxmemory を増やすか、過去の実行の再開にだけ使うキー
      bagwood:result:* を削除してから、もう一度実行してください。`,
  },
  NOPERM: {
    en: "The account needs at least these rights: ~bagwood:* +@all -@dangerous",
    ja: "アカウントには少なくとも次の権限が必要です: ~bagwood:* +@all -@dangerous",
  },
  READONLY: {
    en: "This server is a replica. Use the address of the primary.",
    ja: "このサーバーはレプリカです。プライマリのアドレスを指定してください。",
  },
};

/** Whether Redis answered a command with an error. By name, because it may have come from a worker. */
export function isRefusal(error: unknown): error is Error {
  return error instanceof Error && error.name === "ReplyError";
}

/** The advice for an error, if it is a refusal that has any. */
export function adviceOn(error: unknown): Wording | undefined {
  if (!isRefusal(error)) return undefined;
  return Object.entries(advice).find(([code]) => error.message.includes(`${code} `))?.[1];
}

/** Explains a command that Redis refused, for want of memory or rights. Other errors pass. */
export function explainRefusal({ label, explain }: ServerAddress, error: unknown): unknown {
  if (!isRefusal(error)) return error;
  const reason = explain(error).replace(/\.$/, "");
  const refusal = {
    en: en`Redis at ${label} refused a command: ${reason}.`,
    ja: ja`${label} の Redis がコマンドを拒否しました（${reason}）。`,
  };
  return new InputError("executor-unavailable", sentences(refusal, adviceOn(error)));
}
