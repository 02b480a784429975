<script setup lang="ts">
import { useData } from "vitepress";
import { useTranslation } from "./address.ts";
import { useLanguage } from "./language.ts";

const { page } = useData();
const language = useLanguage();
const original = useTranslation();
</script>

<template>
  <p v-if="page.relativePath.startsWith('ja/guide/')" class="translation-notice">
    このガイドの本文は英語です。題名と冒頭の要約は機械翻訳です。
  </p>
  <p v-else-if="language === 'ja'" class="translation-notice">
    このページは機械翻訳です。<a :href="original">英語の原文</a>もご覧いただけます。
  </p>
</template>

<style scoped>
.translation-notice {
  margin: 16px 0;
  color: var(--vp-c-text-2);
  font-size: 13px;
}

a {
  color: var(--vp-c-brand-1);
  text-decoration: underline;
}
</style>
