<script setup lang="ts">
import type { Wording } from "@bagwood/core";
import { wordingOf } from "@bagwood/core/internal/messages";
import type { Change } from "@bagwood/diagnosis";
import { diagnosisView, evidenceView, renderPage } from "@bagwood/report/internal";
import { computed, shallowRef, watch } from "vue";
import { useLanguage } from "../language.ts";
import { canApply, withChange } from "./advice.ts";
import { type Choices, sourceName } from "./choices.ts";
import { fieldSpelling } from "./fields.ts";
import HintButtons from "./hint-buttons.vue";
import { createLearner } from "./learners.ts";
import ReportView from "./report-view.vue";
import { choices, diagnose, isDiagnosing, result, train } from "./state.ts";
import StepStatus from "./step-status.vue";
import { busy } from "./steps.ts";
import { useSay, useWords } from "./words.ts";

const emit = defineEmits<{ start: [chosen: Choices] }>();
const language = useLanguage();
const words = useWords();
const say = useSay();

const report = computed(() => {
  if (!result.value) return "";
  const { diagnosis, choices: diagnosed, notes, rowsCsv } = result.value;
  // The verdict waits for the other learners, which may overturn it.
  const view = rowsCsv ? diagnosisView(diagnosis) : evidenceView(diagnosis);
  const spelling = fieldSpelling(language.value, diagnosed);
  return renderPage({ ...view, source: sourceName(diagnosed) }, spelling, notes);
});

const noChange: Change = { learner: null, options: {}, ignore: [], calendar: [] };

/** The models that can be downloaded. Only those made of trees and linear terms can be saved. */
const models = computed(() => {
  const { diagnosis, choices: diagnosed } = result.value!;
  const { recommended, scoredBy } = diagnosis;
  const own = { label: words.value.downloadModel, ending: ".bagwood", change: noChange };
  const best = { label: words.value.downloadBest, ending: "-best.bagwood", change: recommended };
  const offered = scoredBy === "given" ? [] : recommended.actions.length > 0 ? [own, best] : [own];
  return offered.filter(({ change }) => createLearner(withChange(diagnosed, change)).fitsAs);
});

function download(ending: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = sourceName(result.value!.choices).replace(/\.\w+$/, "") + ending;
  link.click();
  URL.revokeObjectURL(link.href);
}

function downloadReport(): void {
  download("-diagnosis.html", new Blob([report.value], { type: "text/html" }));
}

/** Which columns' values the last downloaded model holds. */
const storedValues = shallowRef<Wording>();
watch(result, () => {
  storedValues.value = undefined;
});

async function downloadModel(ending: string, change: Change): Promise<void> {
  const saved = await train(result.value!, change);
  storedValues.value = saved?.storedValues;
  if (saved) download(ending, saved.file);
}

/** The findings stay on show, while the diagnosis is made again without the other learners. */
function skipOthers(): void {
  const search = { ...choices.value.search, otherLearners: "false" };
  choices.value = { ...choices.value, search };
  void diagnose();
}
</script>

<template>
  <StepStatus step="diagnose" @retry="emit('start', choices)" />
  <template v-if="result">
    <div v-if="!result.rowsCsv" class="row notice">
      <span role="status">{{ isDiagnosing ? words.findingsSoFar : words.unfinished }}</span>
      <button v-if="choices.search.otherLearners !== 'false'" type="button" @click="skipOthers">{{ words.skipOthers }}</button>
    </div>
    <template v-else>
      <p v-if="result.choices !== choices" class="notice" role="status">{{ words.outdated }}</p>
      <div class="row">
        <button type="button" @click="downloadReport">{{ words.downloadReport }}</button>
        <button type="button" @click="download('-rows.csv', result.rowsCsv)">{{ words.downloadRows }}</button>
        <button
          v-for="{ label, ending, change } in models"
          :key="ending"
          type="button"
          :disabled="busy !== undefined"
          @click="downloadModel(ending, change)"
        >
          {{ label }}
        </button>
      </div>
      <StepStatus step="train" />
      <p v-if="storedValues" aria-live="polite">{{ say(storedValues) }}</p>
    </template>
    <ReportView :report>
      <div v-if="result.diagnosis.warnings.length" slot="warnings">
        <HintButtons :said="result.diagnosis.warnings.map(wordingOf)" @follow="emit('start', choices)" />
      </div>
      <template v-for="(remedy, k) in result.diagnosis.remedies" :key="k">
        <div v-if="canApply(remedy)" :slot="`remedy-${k}`" class="row hints">
          <button
            type="button"
            :aria-label="`${words.apply}: ${say(remedy.wording.title)}`"
            @click="emit('start', withChange(result.choices, remedy))"
          >
            {{ words.apply }}
          </button>
        </div>
      </template>
    </ReportView>
  </template>
</template>

<style scoped>
.notice {
  padding: 10px 16px;
  border-radius: 8px;
  background: var(--vp-c-warning-soft);
  font-size: 14px;
}
</style>
