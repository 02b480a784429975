<script setup lang="ts">
import { computed, useId } from "vue";
import { withLearner } from "./advice.ts";
import { modelFields } from "./fields.ts";
import { learners } from "./learners.ts";
import OptionFields from "./option-fields.vue";
import { choice, choices } from "./state.ts";
import { useSay, useWords } from "./words.ts";

const words = useWords();
const say = useSay();
const id = useId();
const settings = choice("settings");
const isBagged = choice("isBagged");
const learner = computed({
  get: () => choices.value.learner,
  set(name) {
    choices.value = withLearner(choices.value, name);
  },
});
const isBagItself = computed(() => learners[learner.value].create({}).members);
</script>

<template>
  <div class="fields wide">
    <div>
      <label :for="id">{{ words.learner }}</label>
      <select :id v-model="learner">
        <option v-for="({ label }, name) in learners" :key="name" :value="name">{{ say(label) }}</option>
      </select>
    </div>
    <label v-if="!isBagItself" class="check"><input v-model="isBagged" type="checkbox" />{{ words.bagged }}</label>
  </div>
  <OptionFields v-model="settings" :fields="modelFields(choices)" />
</template>
