import { startWorker } from "@bagwood/cluster";
import { InputError } from "@bagwood/core";
import { counted, en, ja, wordingOf } from "@bagwood/core/internal/messages";
import * as own from "../input/own-learner.ts";
import { redisUrl } from "../input/run-options.ts";
import { type Run, warningLabel } from "../session.ts";

export const run: Run<"worker"> = async (_args, flags, session) => {
  const url = redisUrl(flags);
  if (url === undefined) {
    throw new InputError("invalid-option", {
      en: "A worker needs a server. Pass --redis URL, or set BAGWOOD_REDIS_URL.",
      ja: "ワーカーにはサーバーが必要です。--redis URL を指定するか、BAGWOOD_REDIS_URL を設定してください。",
    });
  }
  const { learner: paths = [] } = flags;
  own.checkInterpreters(paths, flags);
  // A worker's module may export several learners.
  const open = async (path: string): Promise<URL> => {
    if (!own.isJavaScript(path)) return (await own.openLearner(path, flags, session)).module;
    await own.importModule(path);
    return own.moduleUrl(path);
  };
  const worker = await startWorker({
    url,
    threads: flags.threads,
    modules: await Promise.all(paths.map(open)),
    // A log, in which the same thing may well happen twice.
    onWarning: (heard) => session.noteLines([warningLabel, wordingOf(heard)]),
  });
  session.closeAtEnd(worker);
  const stopped = new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
  const { name, server, threads } = worker;
  session.note({
    en: en`Worker ${name} is serving ${server} on ${counted(threads, "thread")}. Ctrl-C stops it.`,
    ja: ja`ワーカー ${name} が ${threads} スレッドで ${server} のジョブを処理します。Ctrl-C で停止します。`,
  });
  await stopped;
  return {};
};
