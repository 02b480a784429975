import type { DefaultTheme } from "vitepress";
import { japaneseSearch } from "./locales.ts";

// The browser gets the first three functions as text, so each stands alone.

/** Cuts text into words. Japanese has no spaces to cut at. */
function tokenize(text: string): string[] {
  return Array.from(new Intl.Segmenter("ja", { granularity: "word" }).segment(text))
    .filter(({ isWordLike }) => isWordLike)
    .flatMap(({ segment }) => segment.split("."));
}

/** The forms under which a word is indexed or, with no `field`, looked up. */
function processTerm(word: string, field?: string): string[] {
  const fillers =
    /^(a|an|the|to|of|in|on|for|and|or|is|are|do|does|can|i|my|it|how|what|with|の|を|に|は|が|と|で|する|方法)$/;
  const synonyms = [
    ["count", "number", "many"],
    ["save", "store", "persist"],
    ["install", "installation", "setup"],
    ["tune", "hyperparameter"],
    ["thread", "parallel", "multicore"],
    ["neighbour", "neighbor"],
  ];
  const stem = (text: string): string => text.replace(/(?<=[a-z]{3})(ing|ed|es|e|(?<!s)s)$/, "");
  const root = (text: string): string =>
    stem(synonyms.find((group) => group.map(stem).includes(stem(text)))?.[0] ?? text);

  // "max depth" and "--max-depth" find maxDepth, while maxDepth finds only itself.
  const words = field ? [word, ...word.split(/(?<=[a-z])(?=[A-Z])/)] : [word];
  const kept = words.map((each) => each.toLowerCase()).filter((each) => !fillers.test(each));
  // The whole word stays in the index, for a query that is still being typed.
  return [...new Set([...kept.map(root), ...(field ? kept : [])])];
}

/**
 * The reference repeats every common word, so it leads only for a name that code alone has.
 * Every lesson ends by saying how to save and run a program, which is no answer about either.
 */
function boostDocument(id: string, term: string, stored?: Record<string, unknown>): number {
  if (id.endsWith("#reproduce")) return 0.3;
  if (!id.includes("/reference/")) return 1;
  const title = String(stored?.title);
  const name = title.replace("()", "").toLowerCase();
  const named = /[a-z][A-Z]/.test(title) && name.startsWith(term) && name.length - term.length < 3;
  return named ? 1.5 : 0.1;
}

/**
 * Gives each name in the reference a section of its own, in place of headings such as "Properties".
 * A property that many types inherit is listed once.
 */
function sectionsByName(html: string): string {
  const seen = new Set<string>();
  const property = /<tr>\s*<td[^>]*><a id="([^"]+)"><\/a> <code>([^<?]+)\??<\/code>(.*?)<\/tr>/gs;
  return html.replace(/<h[4-6].*?<\/h[4-6]>/g, "").replace(property, (_, id, name, about) => {
    if (seen.has(name + about)) return "";
    seen.add(name + about);
    return `<h4>${name}<a href="#${id}"></a></h4>${about}`;
  });
}

export const search: DefaultTheme.Config["search"] = {
  provider: "local",
  options: {
    locales: { ja: { translations: japaneseSearch } },
    _render(source, page, markdown) {
      const html = markdown.render(source, page);
      return page.relativePath.startsWith("reference/") ? sectionsByName(html) : html;
    },
    miniSearch: {
      options: { tokenize, processTerm },
      searchOptions: {
        boost: { title: 8, text: 2, titles: 1 },
        boostDocument,
        // A short word is one letter away from too many others.
        fuzzy: (term) => term.length > 5 && 0.2,
      },
    },
  },
};
