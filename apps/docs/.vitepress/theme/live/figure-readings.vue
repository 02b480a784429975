<script setup lang="ts">
import { showNumber, showPercent } from "@bagwood/core/internal/messages";
import { computed } from "vue";
import { useLanguage } from "../language.ts";
import type { Reading } from "./definition.ts";

const { readings } = defineProps<{ readings: readonly Reading[] }>();
const language = useLanguage();

const rows = computed(() =>
  readings.map(({ label, detail, value, colour, ...style }) => {
    const write = (value: number): string =>
      style.percent ? showPercent(value, 1) : showNumber(value);
    const exact = typeof value === "number" ? value : value.value;
    const margin = typeof value === "number" ? 0 : (value.high - value.low) / 2;
    return {
      label: label[language.value],
      detail: detail?.[language.value],
      colour,
      exact,
      text: write(exact),
      margin: margin > 0 && `± ${style.percent ? showPercent(margin, 1) : showNumber(margin, 2)}`,
    };
  }),
);
</script>

<template>
  <dl class="readings">
    <div v-for="(row, index) in rows" :key="index" :style="{ borderColor: row.colour }">
      <dt>{{ row.label }} <small v-if="row.detail">{{ row.detail }}</small></dt>
      <dd>
        <data :value="row.exact">{{ row.text }}</data>
        <small v-if="row.margin">{{ row.margin }}</small>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
.readings {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(136px, 1fr));
  gap: 12px 8px;
  margin: 16px 0 0;
}

.readings > div {
  display: grid;
  grid-row: span 2;
  grid-template-rows: subgrid;
  row-gap: 0;
  padding-left: 10px;
  border-left: 4px solid var(--vp-c-divider);
}

dt {
  color: var(--vp-c-text-2);
  font-size: 12.5px;
  line-height: 17px;
  word-break: auto-phrase;
}

dd {
  margin: 0;
  font-size: 18px;
  font-variant-numeric: tabular-nums;
  font-weight: 600;
}

small {
  display: block;
  color: var(--vp-c-text-2);
  font-size: 12px;
  font-weight: 400;
  line-height: 16px;
}
</style>
