<script setup lang="ts">
import { computed } from "vue";
import HintButtons from "./hint-buttons.vue";
import { stop } from "./state.ts";
import { busy, failure, progress, type StepName } from "./steps.ts";
import { useSay, useWords } from "./words.ts";

const { step } = defineProps<{ step: StepName }>();
const emit = defineEmits<{ retry: [] }>();
const words = useWords();
const say = useSay();
const refusal = computed(() => (failure.value?.step === step ? failure.value : undefined));
</script>

<template>
  <div v-if="busy === step" class="row" :class="{ brief: step === 'open' || step === 'prepare' }">
    <span role="status">{{ words.busy[step] }}</span>
    <progress v-if="progress" :aria-label="words.busy[step]" :value="progress.completed" :max="progress.total" />
    <progress v-else :aria-label="words.busy[step]" />
    <button v-if="step !== 'prepare'" type="button" @click="stop">{{ words.cancel }}</button>
  </div>
  <div v-if="refusal" class="refusal" role="alert">
    <b>{{ words.failed[step] }}</b>
    <div>{{ say(refusal.wording) }}</div>
    <template v-if="step !== 'train'">
      <HintButtons :said="refusal.wording" @follow="emit('retry')" />
      <div v-if="refusal.code === 'executor-unavailable'" class="row hints">
        <button type="button" @click="emit('retry')">{{ words.tryAgain }}</button>
      </div>
    </template>
  </div>
</template>

<style scoped>
/* A step that is usually over at once takes no room at first, so that no control jumps. */
.brief {
  animation: wait 0.4s step-end;
}

@keyframes wait {
  from {
    height: 0;
    margin: 0;
    visibility: hidden;
  }
}

progress {
  flex: 1;
  min-width: 80px;
  accent-color: var(--vp-c-brand-1);
}
</style>
