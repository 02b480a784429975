import type { Warning } from "@bagwood/core";
import { en, ja, listed, warning } from "@bagwood/core/internal/messages";
import { version } from "./protocol.ts";
import { type Presence, showKind } from "./roster.ts";

/** Hears what does not stop the work. */
export type Warn = (warning: Warning) => void;

const quietMilliseconds = 60_000;

/** Where warnings go unless the caller takes them. */
export function printWarning({ message }: Warning): void {
  console.warn(message);
}

/** Passes on at most one warning a minute, for a fault that lasts. */
export function seldom(warn: Warn): Warn {
  let last = -Infinity;
  return (heard) => {
    if (performance.now() - last < quietMilliseconds) return;
    last = performance.now();
    warn(heard);
  };
}

function workerCommand(kind?: string): string {
  return `bagwood worker --redis URL${kind ? " --learner FILE" : ""}`;
}

/** Says that a job has no worker to take it. `kind` is the user's learner that it needs. */
export function noWorkers(server: string, kind?: string): Warning {
  return warning("no-workers", {
    en: en`Waiting for a worker on ${server}${kind && ` that has the learner ${showKind(kind)}`}. Start
      one with: ${workerCommand(kind)}`,
    ja: ja`${server} で${kind && `学習器 ${showKind(kind)} を持つ`}ワーカーを待っています。
      次のコマンドで起動してください: ${workerCommand(kind)}`,
  });
}

/** Says that a user's learner stays in this process. */
export function learnerNotOffered(kind: string): Warning {
  return warning("learner-not-offered", {
    en: en`No worker has the learner ${showKind(kind)}, so it runs in this process. Start the workers
      with: ${workerCommand(kind)}`,
    ja: ja`学習器 ${showKind(kind)} を持つワーカーがないため、このプロセスで実行します。
      ワーカーは次のコマンドで起動してください: ${workerCommand(kind)}`,
  });
}

/** Names the workers that take no part, because their results could differ. */
export function otherVersions(workers: readonly Presence[]): Warning {
  const names = listed(workers.map(({ name }) => name));
  const versions = listed([...new Set(workers.map((worker) => worker.version))]);
  return warning("other-version", {
    en: en`These workers get no jobs: ${names}. They run @bagwood/cluster ${versions}, and this is
      "${version}". Install the same version on every machine.`,
    ja: ja`ワーカー ${names} にはジョブを送りません。@bagwood/cluster のバージョンが ${versions} で、こちらの
      "${version}" と異なります。すべてのマシンに同じバージョンをインストールしてください。`,
  });
}
