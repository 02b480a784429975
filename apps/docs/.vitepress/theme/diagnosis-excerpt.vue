<script setup lang="ts">
// The command's output is 80 columns wide. Its table is laid out again here, so that a phone keeps
// the numbers in line, and so does a Japanese font whose letters are not twice as wide as its digits.
const { text } = defineProps<{ text: string }>();

const [command, remedies = "", conclusion = ""] = text.trim().split("\n…\n");
const [title, ...lines] = remedies.split("\n");
const [headings = [], ...rows] = lines.map((line) => line.trim().split(/ {2,}/));
/** A row ends with a cell under each heading, and one more that says whether the remedy helps. */
const tail = -(headings.length + 1);
// A line of English is broken at a space, and one of Japanese between any two letters.
const sentence = conclusion.replace(/(?<=\P{ASCII})\n/gu, "");
</script>

<template>
  <div class="excerpt">
    <p>{{ command }}<br />…<br />{{ title }}</p>
    <table>
      <thead>
        <tr>
          <td />
          <th v-for="heading in headings" :key="heading">{{ heading }}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <tr v-for="cells in rows" :key="cells[0]">
          <th scope="row">{{ cells[0] }} <span>{{ cells.slice(1, tail).join(" ") }}</span></th>
          <td v-for="(cell, column) in cells.slice(tail)" :key="column">{{ cell }}</td>
        </tr>
      </tbody>
    </table>
    <p>…<br />{{ sentence }}</p>
  </div>
</template>

<style scoped>
.excerpt {
  margin: 16px 0;
  padding: 20px 24px;
  border-radius: 8px;
  background: var(--vp-code-block-bg);
  font: 14px / 1.7 var(--vp-font-family-mono);
}

.excerpt :is(p, table, tr, th, td) {
  margin: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
}

.excerpt :is(th, td) {
  padding: 0 0 0 2ch;
  white-space: nowrap;
}

.excerpt thead th:not(:nth-last-child(2)) {
  text-align: right;
}

@media (max-width: 639px) {
  .excerpt {
    margin-inline: -24px;
    padding-inline: 12px;
    border-radius: 0;
    font-size: min(2.8vw, 14px);
  }

  .excerpt tr > :first-child {
    padding: 0;
  }

  .excerpt :is(span, tr > :last-child) {
    display: none;
  }
}
</style>
