<script setup lang="ts">
import { onMounted, onUnmounted, ref, useTemplateRef, watchPostEffect } from "vue";
import { useLanguage } from "../language.ts";
import type { Panel } from "./definition.ts";

const { panel, result } = defineProps<{ panel: Panel<unknown>; result: unknown }>();
const language = useLanguage();
const host = useTemplateRef<HTMLElement>("host");
const width = ref(0);

/** Narrower plots are drawn at this width and scaled down. */
const narrowest = 240;

function measure(): void {
  width.value = Math.max(narrowest, host.value?.clientWidth ?? 0);
}

const observer = new ResizeObserver(() => requestAnimationFrame(measure));
onMounted(() => {
  measure();
  observer.observe(host.value!);
});
onUnmounted(() => observer.disconnect());

watchPostEffect(() => {
  if (width.value === 0) return;
  const canvas = { width: width.value, language: language.value, document };
  host.value!.replaceChildren(panel.draw(result, canvas));
});
</script>

<template>
  <div class="panel" :class="{ half: panel.half }">
    <div v-if="panel.title" class="panel-title">{{ panel.title[language] }}</div>
    <div ref="host" />
  </div>
</template>

<style scoped>
.panel {
  flex: 1 1 100%;
  min-width: 0;
}

.half {
  flex-basis: 260px;
}

.panel-title {
  margin-bottom: 4px;
  font-size: 14px;
  font-weight: 600;
}

.panel :deep(svg) {
  font-family: inherit;
}
</style>
