import type { MarkdownRenderer } from "vitepress";

/**
 * Names each cell of the reference after its column, so that a row can be laid out as a paragraph.
 * TypeDoc's dash for "nothing" is dropped, as is the bar that it puts before a long union.
 */
export function labelReferenceCells(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push("label-reference-cells", ({ tokens, env }) => {
    if (!env.relativePath?.startsWith("reference/")) return;
    let columns: string[] = [];
    let cellCount = 0;
    for (const [index, token] of tokens.entries()) {
      const text = tokens[index + 1]!;
      if (token.type === "table_open") [columns, cellCount] = [[], 0];
      if (token.type === "th_open") columns.push(text.content);
      if (token.type !== "td_open") continue;
      token.attrSet("data-column", columns[cellCount++ % columns.length]!);
      if (text.content === "-") text.children = [];
      const first = text.children?.[0];
      if (first?.type === "text") first.content = first.content.replace(/^\| /, "");
    }
  });
}

/** A page in `ja/guide` includes the English guide, whose links to the reference must leave `ja`. */
export function shareReference(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push("share-reference", ({ tokens, env }) => {
    if (!env.relativePath?.startsWith("ja/guide/")) return;
    for (const token of tokens.flatMap(({ children }) => children ?? [])) {
      const href = token.attrGet("href");
      if (href?.startsWith("../reference/")) token.attrSet("href", `../${href}`);
    }
  });
}
