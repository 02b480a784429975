import type { Warning } from "@bagwood/core";
import type { Piece, Spelling } from "@bagwood/core/internal/messages";
import { joined, spell, wordingOf } from "@bagwood/core/internal/messages";
import type { ResultDocument } from "../document.ts";
import { folded, writeContent, writeWords } from "./html.ts";
import { html, Markup } from "./markup.ts";
import { style } from "./style.ts";

const footer = {
  en: "Made with Bagwood. Ranges, whiskers and bands are 95% intervals, unless a note says otherwise.",
  ja: "Bagwood で作成しました。範囲、ひげ、帯は、断りがなければ 95% 区間です。日本語の文章は機械翻訳です。",
};

/**
 * Draws a document as a whole page. Its policy forbids scripts and requests, since it needs neither.
 *
 * @param notes - What was said while the data was read. It is listed last.
 */
export function renderPage(
  { title, source, headline, summary, conclusion, verdict, warnings, body }: ResultDocument,
  spelling: Spelling,
  notes?: readonly Warning[],
): string {
  const { language = "en" } = spelling;
  const words = (piece: Piece): Markup => writeWords(piece, spelling);
  const warned = new Set<string>();
  /** A section of the warnings that have not been said yet, or nothing if there are none. */
  const listing = (heading: Piece, all: readonly Warning[] = []): Markup | false => {
    const items = all.map(wordingOf).flatMap((wording) => {
      const text = spell(wording);
      if (warned.has(text)) return [];
      warned.add(text);
      return html`<li>${words(wording)}</li>\n`;
    });
    const list = folded(items, 6, (some) => html`<ul>${some}</ul>`, spelling);
    return items.length > 0 && html`<section><h2>${words(heading)}</h2>${list}</section>`;
  };
  const heading = verdict && html`<h2>${words(verdict.title)}</h2>`;
  return html`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${spell(title, spelling)}</title>
<style>${new Markup(style)}</style>
</head>
<body><main><article lang="${language}">
<header><h1>${words(title)}</h1>
<p class="note">${words(joined([source, headline], " · "))}</p>
${writeContent(summary, spelling)}</header>
${conclusion && html`<section class="callout ${verdict?.tone}">\n${heading}<p>${words(conclusion)}</p></section>`}
${listing({ en: "Warnings", ja: "注意点" }, warnings)}
${writeContent(body, spelling)}
${listing({ en: "Notes from reading the data", ja: "データ読み込み時のメモ" }, notes)}
<footer>${footer[language]}</footer>
</article></main></body>
</html>
`.text;
}
