<script setup lang="ts">
import { wordingOf } from "@bagwood/core/internal/messages";
import { computed, nextTick, useId, useTemplateRef } from "vue";
import { type Choices, sourceName } from "./choices.ts";
import ColumnRoles from "./column-roles.vue";
import { choicesOf, columnFields, readFields, searchFields } from "./fields.ts";
import FoldingSection from "./folding-section.vue";
import HintButtons from "./hint-buttons.vue";
import ModelSettings from "./model-settings.vue";
import OptionFields from "./option-fields.vue";
import ReportSection from "./report-section.vue";
import { holdersOf } from "./roles.ts";
import SearchSettings from "./search-settings.vue";
import {
  choice,
  choices,
  choose,
  diagnose,
  isDiagnosing,
  plan,
  preview,
  refresh,
  result,
} from "./state.ts";
import StepStatus from "./step-status.vue";
import { busy, failure } from "./steps.ts";
import TablePicker from "./table-picker.vue";
import { useSay, useWords } from "./words.ts";
import "./diagnose.css";

const words = useWords();
const say = useSay();
const id = useId();
const reading = choice("reading");
const target = choice("target");
const task = choice("task");
const roles = choice("roles");
const search = choice("search");
const reportHeading = useTemplateRef<HTMLElement>("reportHeading");

const isFile = computed(() => typeof choices.value.input === "object");
const fitsModel = computed(() => holdersOf("predicted", choices.value).length === 0);
const hasReport = computed(
  () => result.value || isDiagnosing.value || failure.value?.step === "diagnose",
);
const triesOthers = computed({
  get: () => search.value.otherLearners !== "false",
  set(tries) {
    search.value = { ...search.value, otherLearners: String(tries) };
  },
});

async function start(chosen: Choices): Promise<void> {
  [choices.value, result.value] = [chosen, undefined];
  void diagnose();
  await nextTick();
  reportHeading.value?.focus({ preventScroll: true });
  reportHeading.value?.scrollIntoView();
}

/** Leaving a field has the table read again, which could move a button between press and release. */
function keepFocus(press: MouseEvent): void {
  const isTyping = document.activeElement?.matches(".diagnose .fields input");
  if (isTyping && (press.target as Element).closest("button")) press.preventDefault();
}
</script>

<template>
  <!-- biome-ignore lint/a11y/noStaticElementInteractions: it only listens to the controls inside -->
  <div class="diagnose" @change="refresh" @mousedown="keepFocus">
    <h2>{{ words.chooseHeading }}</h2>
    <TablePicker @choose="choose" />
    <p v-if="choices.input" class="source">
      <b>{{ sourceName(choices) }}</b>
      <template v-if="preview">
        <template v-if="!isFile"> · {{ words.size(preview.rowCount, preview.columns.length) }}</template>
        <span class="help" :lang="isFile ? undefined : 'en'">{{ say(preview.description) }}</span>
      </template>
    </p>
    <StepStatus step="open" @retry="refresh" />
    <FoldingSection v-if="isFile" name="reading" :title="words.readOptions">
      <OptionFields v-model="reading" :fields="readFields" />
      <p class="help">{{ words.readHelp }}</p>
    </FoldingSection>

    <template v-if="preview">
      <h2>{{ words.targetHeading }}</h2>
      <div class="fields wide">
        <div>
          <label :for="`${id}target`">{{ say(columnFields.target!.label) }}</label>
          <select :id="`${id}target`" v-model="target">
            <option v-for="{ name } in preview.columns" :key="name" :value="name">{{ name }}</option>
          </select>
        </div>
        <div>
          <label :for="`${id}task`">{{ say(columnFields.task!.label) }}</label>
          <select :id="`${id}task`" v-model="task">
            <option value="">{{ words.automatic }}</option>
            <option v-for="[value, label] in choicesOf(columnFields.task!)" :key="value" :value>{{ say(label) }}</option>
          </select>
        </div>
      </div>
      <FoldingSection name="columns" :title="words.columns">
        <ColumnRoles v-model="roles" :columns="preview.columns" :target />
      </FoldingSection>
      <FoldingSection v-if="fitsModel" name="model" :title="words.modelOptions">
        <ModelSettings />
      </FoldingSection>
      <FoldingSection name="search" :title="words.searchOptions">
        <SearchSettings :columns="preview.columns" :fits-model />
      </FoldingSection>
      <FoldingSection v-if="plan?.warnings.length" name="notes" :title="words.notes(plan.warnings.length)">
        <ul class="notes">
          <li v-for="note in plan.warnings" :key="note.message">
            {{ say(wordingOf(note)) }}
            <HintButtons :said="wordingOf(note)" @follow="refresh" />
          </li>
        </ul>
      </FoldingSection>
      <div class="row">
        <button type="button" class="primary" :disabled="isDiagnosing || busy === 'train'" @click="start(choices)">
          {{ words.diagnose }}
        </button>
        <label class="check"><input v-model="triesOthers" type="checkbox" />{{ say(searchFields.otherLearners!.label) }}</label>
      </div>
      <p v-if="plan" class="help">{{ words.plan(plan) }}</p>
      <StepStatus step="prepare" @retry="refresh" />
    </template>

    <section v-if="hasReport" :class="{ awaited: isDiagnosing }">
      <h2 ref="reportHeading" tabindex="-1">{{ words.reportHeading }}</h2>
      <ReportSection @start="start" />
    </section>
  </div>
</template>

<style scoped>
/* Leaves room to scroll the heading to the top, where it stays as the report arrives. */
.awaited {
  min-height: 100vh;
}
</style>
