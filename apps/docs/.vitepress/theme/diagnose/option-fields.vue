<script setup lang="ts">
import { useId } from "vue";
import type { Entries } from "./choices.ts";
import { choicesOf, type Fields, labelOf } from "./fields.ts";
import { useSay, useWords } from "./words.ts";

defineProps<{ fields: Fields }>();
const entries = defineModel<Entries>({ required: true });
const say = useSay();
const words = useWords();
const id = useId();

/** What a field means when it is left blank. */
function blank(field: Fields[string]): string {
  if (field.default !== undefined) return words.value.byDefault(say(labelOf(field, field.default)));
  return field.automatic === "none" ? words.value.none : words.value.automatic;
}

function enter(name: string, { target }: Event): void {
  entries.value = { ...entries.value, [name]: (target as HTMLInputElement).value };
}
</script>

<template>
  <div class="fields">
    <div v-for="(field, name) in fields" :key="name">
      <label :for="id + name">{{ say(field.label) }}</label>
      <select v-if="choicesOf(field)" :id="id + name" :value="entries[name] ?? ''" @change="enter(name, $event)">
        <option value="">{{ blank(field) }}</option>
        <option v-for="[value, label] in choicesOf(field)" :key="value" :value>{{ say(label) }}</option>
      </select>
      <input
        v-else
        :id="id + name"
        :value="entries[name]"
        :list="field.suggestions && `${id}${name}-list`"
        :placeholder="blank(field)"
        autocapitalize="none"
        spellcheck="false"
        @input="enter(name, $event)"
      />
      <datalist v-if="field.suggestions" :id="`${id}${name}-list`">
        <option v-for="value in field.suggestions" :key="value" :value />
      </datalist>
    </div>
  </div>
</template>
