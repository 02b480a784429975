<script setup lang="ts">
import { computed } from "vue";
import type { ExperimentName } from "../experiments/index.ts";
import { figures } from "../figures/index.ts";
import { useLanguage } from "../language.ts";
import FigureControl from "./figure-control.vue";
import FigurePanel from "./figure-panel.vue";
import FigureReadings from "./figure-readings.vue";
import { useExperiment } from "./use-experiment.ts";
import { largestSeed, useSettings } from "./use-settings.ts";

const { name } = defineProps<{ name: ExperimentName }>();
const figure = figures[name];
const language = useLanguage();
const { settings, refused, changed, addressKeys, set, reset } = useSettings(figure);
const { result, failure, busy, retry } = useExperiment(name, settings);

const wordings = {
  en: {
    seed: "Seed",
    redraw: "Draw again",
    reset: "Reset",
    busy: "Computing…",
    failed: "This figure could not be computed.",
    retry: "Try again",
    refused: "The address asks for a setting that is not on offer, so the default is shown:",
    margins: " ± gives the 95% interval.",
  },
  ja: {
    seed: "シード",
    redraw: "引き直す",
    reset: "元に戻す",
    busy: "計算中…",
    failed: "この図を計算できませんでした。",
    retry: "やり直す",
    refused: "URL の次の設定は選べないため、既定値で表示しています：",
    margins: "± は95%区間です。",
  },
};
const words = computed(() => wordings[language.value]);

const readings = computed(() => (result.value ? figure.readings(result.value) : []));
const caption = computed(() => {
  const uncertain = readings.value.some(({ value }) => typeof value !== "number");
  return figure.caption(result.value)[language.value] + (uncertain ? words.value.margins : "");
});

function typeSeed({ target }: Event): void {
  const input = target as HTMLInputElement;
  if (input.reportValidity()) set("seed", input.valueAsNumber);
}

function nextSeed(): void {
  set("seed", (Number(settings.value.seed) + 1) % (largestSeed + 1));
}
</script>

<template>
  <figure
    :id="`figure-${name}`"
    class="live-figure"
    tabindex="-1"
    :aria-busy="busy"
    :data-keys="addressKeys.join(' ')"
  >
    <div class="controls">
      <FigureControl
        v-for="(control, key) in figure.controls"
        :key
        :name="key"
        :control
        :value="settings[key]!"
        @choose="set(key, $event)"
      />
      <div class="actions">
        <label>
          {{ words.seed }}
          <input
            name="seed"
            type="number"
            required
            min="0"
            :max="largestSeed"
            :value="settings.seed"
            @change="typeSeed"
          />
        </label>
        <button type="button" @click="nextSeed">{{ words.redraw }}</button>
        <button type="button" :disabled="!changed" @click="reset">{{ words.reset }}</button>
      </div>
    </div>
    <div v-if="refused.length > 0" class="problem" role="status">
      {{ words.refused }} {{ refused.join(", ") }}
    </div>
    <div v-if="failure" class="problem" role="alert">
      {{ words.failed }} {{ failure[language] }}
      <button type="button" @click="retry">{{ words.retry }}</button>
    </div>
    <div class="output" :class="{ empty: !result && !failure }">
      <span v-if="busy" class="busy">{{ words.busy }}</span>
      <template v-if="result">
        <div class="panels">
          <FigurePanel v-for="(panel, index) in figure.panels" :key="index" :panel :result />
        </div>
        <FigureReadings v-if="readings.length > 0" :readings aria-live="polite" />
      </template>
    </div>
    <figcaption v-if="result">{{ caption }}</figcaption>
  </figure>
</template>

<style scoped>
.live-figure {
  margin: 24px 0;
  border: 1px solid var(--vp-c-divider);
  border-radius: 12px;
  scroll-margin-top: 134px;
  --gutter: 20px;
}

@media (max-width: 639px) {
  .live-figure {
    margin-inline: -16px;
    --gutter: 12px;
  }
}

.controls {
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  gap: 8px 20px;
  padding: 14px var(--gutter);
  border-radius: 11px 11px 0 0;
  background: var(--vp-c-bg-soft);
}

.control {
  flex: 1 1 150px;
}

.actions {
  display: flex;
  flex-wrap: wrap;
  flex-basis: 100%;
  align-items: center;
  gap: 8px;
  font-size: 13px;
}

.actions label {
  color: var(--vp-c-text-2);
}

.actions :is(input, button),
.problem button {
  height: 30px;
  padding: 0 10px;
  border: 1px solid var(--vp-c-border);
  border-radius: 6px;
  background: var(--vp-c-bg);
  color: var(--vp-c-text-1);
  font-size: 13px;
}

.actions input {
  width: 76px;
  margin-left: 4px;
}

.actions button:enabled:hover {
  border-color: var(--vp-c-brand-1);
}

.actions button:disabled {
  opacity: 0.5;
  cursor: default;
}

.live-figure :deep(:focus-visible) {
  outline: 2px solid var(--vp-c-brand-1);
  outline-offset: 2px;
}

.problem {
  padding: 10px var(--gutter);
  background: var(--vp-c-danger-soft);
  font-size: 14px;
  overflow-wrap: anywhere;
}

.output {
  position: relative;
  padding: 16px var(--gutter);
}

.empty {
  min-height: 480px;
}

.panels {
  display: flex;
  flex-wrap: wrap;
  gap: 16px 24px;
}

/* The delays keep a quick run from flickering. */
[aria-busy="true"] :is(.panels, .readings, figcaption) {
  opacity: 0.45;
  transition: opacity 0.2s 0.25s;
}

.busy {
  position: absolute;
  z-index: 1;
  top: 120px;
  left: 50%;
  padding: 4px 14px;
  border: 1px solid var(--vp-c-border);
  border-radius: 16px;
  background: var(--vp-c-bg);
  font-size: 13px;
  translate: -50%;
  animation: appear 0s 0.25s backwards;
}

@keyframes appear {
  from {
    visibility: hidden;
  }
}

figcaption {
  padding: 0 var(--gutter) 16px;
  color: var(--vp-c-text-2);
  font-size: 13px;
  line-height: 1.6;
}
</style>
