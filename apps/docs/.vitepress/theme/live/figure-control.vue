<script setup lang="ts">
import { computed, useId } from "vue";
import { useLanguage } from "../language.ts";
import type { Control, Setting } from "./definition.ts";

const { control, value } = defineProps<{ name: string; control: Control; value: Setting }>();
const emit = defineEmits<{ choose: [value: Setting] }>();
const language = useLanguage();
const id = useId();

const noLimit = { en: "no limit", ja: "制限なし" };
const shown = computed(() =>
  value === Infinity ? noLimit[language.value] : value.toLocaleString("en-US"),
);

function choose({ target }: Event): void {
  emit("choose", control.values[Number((target as HTMLInputElement).value)]!);
}
</script>

<template>
  <div class="control">
    <div class="caption">
      <label :for="id">{{ control.label[language] }}</label>
      <b v-if="!control.names" aria-hidden="true">{{ shown }}</b>
    </div>
    <select v-if="control.names" :id :name :value="control.values.indexOf(value)" @change="choose">
      <option v-for="(each, index) in control.values" :key="each" :value="index">
        {{ control.names[each]![language] }}
      </option>
    </select>
    <input
      v-else
      :id
      :name
      type="range"
      :max="control.values.length - 1"
      :value="control.values.indexOf(value)"
      :aria-valuetext="shown"
      @input="choose"
    />
  </div>
</template>

<style scoped>
.caption {
  display: flex;
  justify-content: space-between;
  gap: 8px;
  font-size: 13px;
  line-height: 20px;
}

label {
  color: var(--vp-c-text-2);
}

b {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

input,
select {
  display: block;
  width: 100%;
  height: 30px;
  margin: 0;
  accent-color: var(--vp-c-brand-1);
  cursor: pointer;
}

select {
  appearance: auto;
  padding: 0 6px;
  border: 1px solid var(--vp-c-border);
  border-radius: 6px;
  background: var(--vp-c-bg);
  font-size: 14px;
  text-overflow: ellipsis;
}
</style>
