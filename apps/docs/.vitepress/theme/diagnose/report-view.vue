<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from "vue";

const { report } = defineProps<{ report: string }>();
const host = useTemplateRef<HTMLElement>("host");

const siteStyle = ":host { margin: 24px 0; } article, article svg { font-family: inherit; }";

function slotNamed(name: string): HTMLSlotElement {
  return Object.assign(document.createElement("slot"), { name });
}

// In a shadow root the report keeps its own styles, and still takes the site's light or dark colours.
watchPostEffect(() => {
  const parsed = new DOMParser().parseFromString(report, "text/html");
  parsed.querySelector("head > style")?.append(siteStyle);
  // The page's own buttons show through slots: one under the warnings, and one on each remedy.
  parsed.querySelector("article > section:not(.callout)")?.append(slotNamed("warnings"));
  for (const [k, card] of parsed.querySelectorAll(".cards > li").entries()) {
    card.append(slotNamed(`remedy-${k}`));
  }
  const root = host.value?.shadowRoot ?? host.value?.attachShadow({ mode: "open" });
  root?.replaceChildren(...parsed.querySelectorAll("head > style, article"));
});
</script>

<template>
  <div ref="host" class="report"><slot /></div>
</template>
