<script setup lang="ts">
import { dataSymbol, useData } from "vitepress";
import DefaultTheme from "vitepress/theme";
import { computed, provide } from "vue";
import { query, useTranslation } from "./address.ts";
import { useLanguage } from "./language.ts";
import { usePlace } from "./place/use-place.ts";
import TranslationNotice from "./translation-notice.vue";

const data = useData();
const language = useLanguage();
const translation = useTranslation();
usePlace();

provide(dataSymbol, {
  ...data,
  // From a page that has no translation, the language menu leads to the other home page.
  theme: computed(() => ({ ...data.theme.value, i18nRouting: translation.value !== undefined })),
  // The menu ends its link with this, and so carries the figures' settings.
  hash: computed(() => (translation.value ? query.value + data.hash.value : "")),
});

const other = { en: { lang: "ja", name: "日本語" }, ja: { lang: "en", name: "English" } };
</script>

<template>
  <DefaultTheme.Layout>
    <template #sidebar-nav-before>
      <a v-if="translation" class="other-language" :href="translation" :lang="other[language].lang">
        <span class="vpi-languages" />
        {{ other[language].name }}
      </a>
    </template>
    <template #doc-before><TranslationNotice /></template>
    <template #page-top><TranslationNotice /></template>
    <template #home-hero-actions-after><TranslationNotice /></template>
  </DefaultTheme.Layout>
</template>

<style scoped>
/* On a phone the top bar scrolls away with its language menu, and the sidebar stays in reach. */
.other-language {
  display: flex;
  align-items: center;
  gap: 8px;
  margin-bottom: 12px;
  padding: 4px 0;
  color: var(--vp-c-brand-1);
  font-size: 14px;
}

@media (min-width: 960px) {
  .other-language {
    display: none;
  }
}
</style>
