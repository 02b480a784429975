import { useData, withBase } from "vitepress";
import { type ComputedRef, computed, ref } from "vue";

/** The address holds every figure's settings. Whatever shows them shares this copy of its query. */
export const query = ref("");

export function readAddress(): void {
  query.value = location.search;
}

/** The link to the open page in the other language, with the same settings, if it has one. */
export function useTranslation(): ComputedRef<string | undefined> {
  const { page } = useData();
  return computed(() => {
    const { relativePath, isNotFound } = page.value;
    if (isNotFound || relativePath.startsWith("reference/")) return undefined;
    const path = relativePath.replace(/(?<=^|\/)index\.md$/, "").replace(/\.md$/, ".html");
    return withBase(path.startsWith("ja/") ? path.slice(2) : `/ja/${path}`) + query.value;
  });
}
