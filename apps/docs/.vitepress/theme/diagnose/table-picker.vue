<script setup lang="ts">
import { ref } from "vue";
import { useWords } from "./words.ts";

const emit = defineEmits<{ choose: [input: File | string] }>();
const words = useWords();
const hovering = ref(false);
/** The name of a folder that was dropped. */
const folder = ref<string>();

function take(input: File | string | undefined): void {
  folder.value = undefined;
  if (input) emit("choose", input);
}

function drop({ dataTransfer }: DragEvent): void {
  hovering.value = false;
  const entry = dataTransfer?.items[0]?.webkitGetAsEntry();
  if (entry?.isDirectory) folder.value = entry.name;
  else take(dataTransfer?.files[0]);
}

function browse({ target }: Event): void {
  const picker = target as HTMLInputElement;
  take(picker.files?.[0]);
  // Otherwise choosing the same file again, after mending it, would be no change.
  picker.value = "";
}
</script>

<template>
  <!-- biome-ignore lint/a11y/noStaticElementInteractions: the input inside does the same by keyboard -->
  <div
    class="drop"
    :class="{ hovering }"
    @dragover.prevent="hovering = true"
    @dragleave="hovering = false"
    @drop.prevent="drop"
  >
    <span>{{ words.drop }}</span>
    <label class="button">{{ words.browse }}<input type="file" @change.stop="browse" /></label>
    <span class="help">{{ words.formats }}</span>
  </div>
  <div v-if="folder" class="refusal" role="alert">{{ words.folder(folder) }}</div>
  <div class="row">
    <span>{{ words.samplesLead }}</span>
    <button v-for="(label, name) in words.samples" :key="name" type="button" @click="take(name)">
      {{ label }}
    </button>
  </div>
</template>

<style scoped>
.drop {
  display: grid;
  justify-items: center;
  gap: 8px;
  margin: 16px 0;
  padding: 20px 16px;
  border: 2px dashed var(--vp-c-border);
  border-radius: 10px;
  text-align: center;
}

.hovering {
  border-color: var(--vp-c-brand-1);
  background: var(--vp-c-brand-soft);
}

input {
  position: absolute;
  width: 1px;
  height: 1px;
  opacity: 0;
}

label:has(:focus-visible) {
  outline: 2px solid var(--vp-c-brand-1);
  outline-offset: 2px;
}
</style>
