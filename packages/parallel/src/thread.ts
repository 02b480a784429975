import { InputError, type Job, type Wording } from "@bagwood/core";
import { en, forCode, ja } from "@bagwood/core/internal/messages";
import { wrap } from "comlink";
import { createDatasetLedger } from "./dataset-ledger.ts";
import { type Outcome, resultOf } from "./outcome.ts";
import type { StartWorker } from "./platform.ts";
import type { Finished, Service } from "./service.ts";
import type { Packer } from "./shared-columns.ts";

/** One worker. The calls that are open when it dies or is stopped may never settle. */
export interface Thread {
  /** Loads users' modules, and lists the kinds of learner on offer. */
  load(modules: readonly string[]): Promise<string[]>;
  /** Runs a job. The datasets of `waiting` jobs stay on the worker. */
  run(job: Job, waiting: readonly Job[]): Promise<Finished>;
  /** Ends the worker at once, whatever it is doing. */
  stop(): void;
}

/** Starts a worker, which keeps the program alive only while it has a call to answer. */
export function startThread(
  startWorker: StartWorker,
  pack: Packer,
  onDeath: (error: InputError) => void,
): Thread {
  let stopped = false;
  let openCalls = 0;
  const worker = startWorker((reason) => {
    if (!stopped)
      onDeath(
        new InputError("executor-unavailable", reason === undefined ? notLoaded : died(reason)),
      );
  });
  const service = wrap<Service>(worker.endpoint);
  const deliver = createDatasetLedger(pack);

  const answer = async <Result>(call: Promise<Outcome<Result>>): Promise<Result> => {
    worker.keepAlive(++openCalls > 0);
    try {
      return resultOf(await call);
    } finally {
      worker.keepAlive(--openCalls > 0);
    }
  };

  return {
    load: (modules) => answer(service.load(modules)),
    run: (job, waiting) => answer(service.run(deliver(job, waiting))),
    stop() {
      stopped = true;
      worker.terminate();
    },
  };
}

const notLoaded: Wording = {
  en: "A worker thread's script did not load. Check the connection, and try again.",
  ja: "ワーカースレッドのスクリプトを読み込めませんでした。接続を確かめて、もう一度お試しください。",
};

function died(reason: string | Wording): Wording {
  return {
    en: en`A worker thread died: ${reason}. A learner may have ended it or run out of memory. Try
      fewer threads${forCode(", or run without an executor to see the fault where it happens")}.`,
    ja: ja`ワーカースレッドが停止しました（${reason}）。学習器が終了させたか、メモリが足りなかった可能性が
      あります。スレッドを減らしてください。${forCode("executor なしで実行すると、発生箇所が分かります。")}`,
  };
}
