<script setup lang="ts">
import { columnFields } from "./fields.ts";
import type { Preview } from "./preview.ts";
import { type Role, type Roles, roleSets, withRoles } from "./roles.ts";
import { useSay, useWords } from "./words.ts";

defineProps<{ columns: Preview["columns"]; target: string }>();
const roles = defineModel<Roles>({ required: true });
const words = useWords();
const say = useSay();

function assign(column: string, { target }: Event): void {
  const picked = roleSets.find((set) => set.join() === (target as HTMLSelectElement).value);
  roles.value = withRoles(roles.value, column, picked ?? []);
}

function nameOf(set: readonly Role[]): string {
  return set.map((role) => say(columnFields[role]!.label)).join(" + ");
}
</script>

<template>
  <p class="help">{{ words.rolesHelp }}</p>
  <ul>
    <li v-for="{ name, type, firstValues } in columns" :key="name">
      <div>
        <b>{{ name }}</b>
        <div class="help values">{{ words.types[type] }}: {{ firstValues }}</div>
      </div>
      <b v-if="name === target">{{ say(columnFields.target!.label) }}</b>
      <select v-else :aria-label="words.roleOf(name)" :value="roles.get(name)?.join() ?? ''" @change="assign(name, $event)">
        <option value="">{{ words.automatic }}</option>
        <option v-for="set in roleSets" :key="set.join()" :value="set.join()">{{ nameOf(set) }}</option>
      </select>
    </li>
  </ul>
</template>

<style scoped>
ul {
  /* Cuts through a row, which shows that the list scrolls. */
  max-height: 500px;
  margin: 8px 0;
  padding: 0 4px 0 0;
  overflow-y: auto;
}

li,
li + li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) min(42%, 200px);
  gap: 12px;
  align-items: center;
  margin: 0;
  padding: 6px 0;
  border-top: 1px solid var(--vp-c-divider);
  font-size: 14px;
  overflow-wrap: anywhere;
}

.values {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
