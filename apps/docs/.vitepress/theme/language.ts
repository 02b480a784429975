import { useData } from "vitepress";
import { type ComputedRef, computed } from "vue";

export type Language = "en" | "ja";

/** The language of the page that is open. */
export function useLanguage(): ComputedRef<Language> {
  const { lang } = useData();
  return computed(() => (lang.value === "ja" ? "ja" : "en"));
}
