<script setup lang="ts">
import { verbatim } from "@bagwood/core/internal/messages";
import { described, rule } from "@bagwood/core/internal/options";
import { computed } from "vue";
import { type Fields, modelFields, searchFields, varyLabel } from "./fields.ts";
import OptionFields from "./option-fields.vue";
import type { Preview } from "./preview.ts";
import { choice, choices } from "./state.ts";
import { useWords } from "./words.ts";

const { columns, fitsModel } = defineProps<{ columns: Preview["columns"]; fitsModel: boolean }>();
const words = useWords();
const search = choice("search");

const fields = computed((): Fields => {
  const { seed, loss, by, maxFits } = searchFields;
  const blank = { automatic: "none" };
  const scoring = {
    seed: seed!,
    loss: loss!,
    by: { ...by!, ...blank, choices: columns.map(({ name }) => name) },
  };
  if (!fitsModel) return scoring;
  const settings = Object.entries(modelFields(choices.value));
  const varied = described(rule.oneOf(...settings.map(([name]) => name)), {
    ...blank,
    label: varyLabel,
    help: "a setting to try at other values",
    choiceLabels: Object.fromEntries(settings.map(([name, { label }]) => [name, label])),
  });
  const values = described(rule.text, {
    ...blank,
    label: verbatim(words.value.values),
    help: "the values to try",
  });
  return { ...scoring, maxFits: maxFits!, varied, ...(search.value.varied && { values }) };
});
</script>

<template>
  <OptionFields v-model="search" :fields />
</template>
