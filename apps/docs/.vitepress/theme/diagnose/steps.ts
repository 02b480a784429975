// Runs one step at a time in a worker, which starts on first use and is replaced if it fails.

import type { Progress, Wording } from "@bagwood/core";
import { messageOf } from "@bagwood/core/internal/messages";
import type { Diagnosis } from "@bagwood/diagnosis";
import { createThreadHost } from "@bagwood/parallel/internal";
import { proxy, type Remote, transfer, wrap } from "comlink";
import { shallowRef } from "vue";
import { deathOf } from "../worker-death.ts";
import type { Listener, Outcome, Refusal, Steps } from "./worker.ts";

export type StepName = Exclude<keyof Steps, "borrowThreads" | "cancel">;

/** The step that is under way. */
export const busy = shallowRef<StepName>();
export const progress = shallowRef<Progress>();
/** Why the last step gave no answer. */
export const failure = shallowRef<Refusal & { readonly step: StepName }>();

let link: { steps: Remote<Steps>; death: Promise<never>; close(): void } | undefined;
let latest = 0;

function connect(): NonNullable<typeof link> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const steps = wrap<Steps>(worker);
  const threads = createThreadHost();
  void steps.borrowThreads(transfer(threads.line, [threads.line]));
  const close = (): void => {
    worker.terminate();
    threads.close();
  };
  return { steps, death: deathOf(worker), close };
}

function begin(step?: StepName): number {
  [busy.value, progress.value, failure.value] = [step, undefined, undefined];
  return ++latest;
}

/** Resolves to `undefined` if the step fails, is cancelled, or is overtaken by a newer one. */
export async function run<Value>(
  step: StepName,
  call: (steps: Remote<Steps>, tell: Listener) => Promise<Outcome<Value>>,
  onFindings?: (findings: Diagnosis) => void,
): Promise<Value | undefined> {
  link ??= connect();
  const turn = begin(step);
  const tell = proxy<Listener>((news) => {
    if (turn !== latest) return;
    if ("progress" in news) progress.value = news.progress;
    else onFindings?.(news.findings);
  });
  const [settled] = await Promise.allSettled([Promise.race([call(link.steps, tell), link.death])]);
  if (turn !== latest) return undefined;
  begin();
  const outcome = settled.status === "fulfilled" ? settled.value : giveUp(settled.reason);
  if ("value" in outcome) return outcome.value;
  failure.value = { ...outcome.refusal, step };
  return undefined;
}

/** Ends even a worker that lives, because it never fetches again a parser that once failed to load. */
function giveUp(error: unknown): Outcome<never> {
  link?.close();
  link = undefined;
  const wording: Wording = {
    en: `A part of this page did not load, or has stopped. Check the connection, and try again. (${messageOf(error)})`,
    ja: "ページの一部を読み込めなかったか、処理が停止しました。接続を確かめて、もう一度お試しください。",
  };
  return { refusal: { code: "executor-unavailable", wording } };
}

export function cancel(): void {
  begin();
  void link?.steps.cancel();
}
