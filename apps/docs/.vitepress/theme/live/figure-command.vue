<script setup lang="ts">
import { computed } from "vue";
import type { ExperimentName } from "../experiments/index.ts";
import { figures } from "../figures/index.ts";
import { useLanguage } from "../language.ts";
import { useSettings } from "./use-settings.ts";

const { name } = defineProps<{ name: ExperimentName }>();
const figure = figures[name];
const language = useLanguage();
const { settings } = useSettings(figure);

const copy = { en: "Copy the command", ja: "コマンドをコピー" };
const command = computed(
  () => `bagwood ${figure.command!(settings.value)} --seed ${settings.value.seed}`,
);
</script>

<template>
  <!-- The markup of VitePress's own code blocks, which brings their look and their copy button. -->
  <div :id="`command-${name}`" class="language-sh">
    <button type="button" class="copy" :title="copy[language]" />
    <span class="lang">sh</span>
    <pre><code><template v-for="(part, index) in command.split(/ (?=--)/)" :key="part">{{ index > 0 ? " " : "" }}<span>{{ part }}</span></template></code></pre>
  </div>
</template>

<style scoped>
.language-sh pre code {
  color: var(--vp-c-text-1);
  white-space: normal;
}

code span {
  white-space: nowrap;
}
</style>
