<script setup lang="ts">
import type { Piece } from "@bagwood/core/internal/messages";
import { computed } from "vue";
import { useLanguage } from "../language.ts";
import { type Hint, hintsIn, withHint } from "./advice.ts";
import { choices } from "./state.ts";
import { useSay, useWords } from "./words.ts";

const { said } = defineProps<{ said: Piece }>();
const emit = defineEmits<{ follow: [] }>();
const language = useLanguage();
const words = useWords();
const say = useSay();
const hints = computed(() => hintsIn(said, language.value, choices.value));

function follow(hint: Hint): void {
  choices.value = withHint(choices.value, hint)!;
  emit("follow");
}
</script>

<template>
  <div v-if="hints.length" class="row hints">
    <button v-for="hint in hints" :key="say(hint)" type="button" @click="follow(hint)">
      {{ words.tryHint(say(hint)) }}
    </button>
  </div>
</template>
