<script setup lang="ts">
import { unfolded } from "./state.ts";

const { name } = defineProps<{ name: keyof typeof unfolded; title: string }>();

function remember({ target }: Event): void {
  unfolded[name] = (target as HTMLDetailsElement).open;
}
</script>

<template>
  <details :open="unfolded[name]" @toggle="remember">
    <summary>{{ title }}</summary>
    <slot />
  </details>
</template>

<style scoped>
details {
  margin: 8px 0;
  padding: 6px 12px;
  border-radius: 8px;
  background: var(--vp-c-bg-soft);
}

details > summary {
  margin: 0;
  font-size: 14px;
  font-weight: 500;
  cursor: pointer;
}
</style>
