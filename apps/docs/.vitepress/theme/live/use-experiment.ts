import { messageOf } from "@bagwood/core/internal/messages";
import { type Remote, wrap } from "comlink";
import { onMounted, onUnmounted, type Ref, ref, shallowRef, watch } from "vue";
import type { ExperimentName } from "../experiments/index.ts";
import { same, type Text } from "../text.ts";
import { deathOf } from "../worker-death.ts";
import type { Settings } from "./definition.ts";
import type { Run } from "./worker.ts";

export interface LiveExperiment {
  /** The last answer, which stays on show while the next is computed. */
  readonly result: Ref<unknown>;
  readonly failure: Ref<Text | undefined>;
  readonly busy: Ref<boolean>;
  /** Runs it again, if the last run failed. */
  retry(): void;
}

interface Outcome {
  readonly value?: unknown;
  readonly failure?: Text;
}

interface Link {
  readonly worker: Worker;
  readonly run: Remote<Run>;
  readonly death: Promise<Outcome>;
}

const lost: Text = {
  en: "Its code did not load, or stopped. Check your connection.",
  ja: "プログラムを読み込めなかったか、途中で止まりました。接続を確かめてください。",
};

/** Runs an experiment in a worker of its own, and again whenever the settings change. */
export function useExperiment(name: ExperimentName, settings: Ref<Settings>): LiveExperiment {
  const result = shallowRef<unknown>();
  const failure = shallowRef<Text>();
  const busy = ref(true);
  let link: Link | undefined;
  let latest = 0;

  function connect(): Link {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const death = deathOf(worker).catch(() => {
      worker.terminate();
      // The next run starts a new one.
      link = undefined;
      return { failure: lost };
    });
    return { worker, run: wrap<Run>(worker), death };
  }

  async function compute(): Promise<void> {
    const turn = ++latest;
    busy.value = true;
    link ??= connect();
    const answer = link.run(name, settings.value).then(
      (value): Outcome => ({ value }),
      (error): Outcome => ({ failure: same(messageOf(error)) }),
    );
    const outcome = await Promise.race([answer, link.death]);
    if (turn !== latest) return;
    [result.value, failure.value, busy.value] = [outcome.value, outcome.failure, false];
  }

  function retry(): void {
    if (failure.value) void compute();
  }

  onMounted(() => {
    watch(settings, compute, { immediate: true });
    addEventListener("online", retry);
  });
  onUnmounted(() => {
    removeEventListener("online", retry);
    link?.worker.terminate();
  });

  return { result, failure, busy, retry };
}
