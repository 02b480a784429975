import { accent } from "../colours.ts";

/**
 * Every colour is mixed from `currentColor`, and the layout asks the article's own width. So the
 * same rules serve a light page, a dark one, paper, and an article set inside another page.
 */
export const style = `
:root { color-scheme: light dark; color: #1f2328; background: #fff; }
@media screen and (prefers-color-scheme: dark) { :root { color: #e3e3dd; background: #1b1b1f; } }
body { margin: 0 auto; padding: 32px 16px; max-width: 680px; }
article {
  --faint: color-mix(in srgb, currentColor 16%, transparent);
  --tone: #888;
  container-type: inline-size;
  font: 16px/1.55 system-ui, sans-serif;
  overflow-wrap: anywhere;
  print-color-adjust: exact;
}
article:lang(ja) { line-height: 1.75; }
h1, h2, h3 { word-break: auto-phrase; }
h1 { margin: 0; font-size: 1.6em; line-height: 1.25; }
h2 { margin: 2.2em 0 0.5em; font-size: 1.2em; line-height: 1.3; break-after: avoid; }
h3 { margin: 0; font-size: 1em; }
p { margin: 0.6em 0; }
code { font: 0.875em ui-monospace, Menlo, Consolas, monospace; display: inline-block; }
pre { padding: 0.7em; background: var(--faint); font-size: 0.8125em; white-space: pre-wrap; }
small, .note, footer, thead, header th { color: color-mix(in srgb, currentColor 78%, transparent); }
.note, footer { font-size: 0.875em; }
footer { margin-top: 3em; padding-top: 0.5em; border-top: 1px solid var(--faint); }
.good { --tone: ${accent}; }
.grave { --tone: #d55e00; }
.callout {
  margin: 1.2em 0;
  padding: 0.8em 1em 0.4em;
  border-left: 4px solid var(--tone);
  background: color-mix(in srgb, var(--tone) 10%, transparent);
}
.callout > :first-child { margin-top: 0; }
.callout h2 { margin: 0; }
ul { margin: 0.6em 0; padding-left: 1.2em; }
li { margin: 0.35em 0; }
.cards { margin: 1em 0; padding: 0; list-style: none; }
.cards li { margin: 0; padding: 0.7em 0; border-top: 1px solid var(--faint); }
.cards p { margin: 0.2em 0 0; }
.badge {
  display: inline-block;
  padding: 0 0.6em;
  border-radius: 1em;
  background: color-mix(in srgb, var(--tone) 22%, transparent);
  font-size: 0.8em;
  font-weight: 400;
}
.scroll { margin: 1em 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 0.875em; line-height: 1.35; }
th, td { padding: 0.45em 0 0.45em 0.8em; border-bottom: 1px solid var(--faint); text-align: right; }
th:first-child { padding-left: 0; }
.left { text-align: left; }
thead th { vertical-align: bottom; font-weight: 600; overflow-wrap: break-word; word-break: auto-phrase; }
tbody th { min-width: 5.5em; font-weight: 400; word-break: auto-phrase; }
tbody:first-child th { overflow-wrap: normal; }
header table { width: auto; }
header th, header td { padding-block: 0.15em; border: 0; }
tbody th, td { vertical-align: baseline; }
td.left { min-width: 2em; word-break: auto-phrase; }
header td.left { overflow-wrap: anywhere; }
td { font-variant-numeric: tabular-nums; overflow-wrap: normal; }
td small { display: block; font-size: 0.85em; font-weight: 400; }
.number { white-space: nowrap; }
summary { cursor: pointer; font-size: 0.875em; }
figure { margin: 1em 0; }
.narrow svg { width: 100%; max-width: 420px; }
.wide { display: none; }
.multiples { display: grid; gap: 0 24px; align-items: end; }
@container (width < 400px) { table { font-size: 0.8125em; } th, td { padding-left: 0.5em; } }
.right + .left { padding-left: 1.2em; }
@container (width >= 560px) {
  .narrow { display: none; }
  .wide { display: block; }
  .multiples { grid-template-columns: 1fr 1fr; }
}
@media print {
  body { padding: 0; }
  article { font-size: 14px; }
  summary { display: none; }
  ::details-content { content-visibility: visible; }
}
figure, tr, li, .callout { break-inside: avoid; }
`;
