import { commonest, kindOf, type Markers } from "@bagwood/core/internal/columns";

/** Those that rarely stand inside a cell come first, and win a tie. */
const marks = ["\t", ";", "|", ","];

/** The runs of white space that separate columns under each of these delimiters. */
export const gaps = new Map([
  ["aligned", /[ \t]{2,}|\t/],
  ["whitespace", /[ \t]+/],
]);

/** How many lines the delimiter is judged by. */
export const sampleLines = 200;

/** A quoted cell, which is masked so that nothing in it counts as a delimiter. */
const quoted = /(?<![^\s,;|])"[^"]*(?:""[^"]*)*"/g;

/** Chooses the delimiter that cuts the first lines most evenly, into the most believable cells. */
export function findDelimiter(sample: string, markers: Markers): string {
  const isValue = (cell: string): boolean => kindOf(cell, markers) !== "word";
  const lines = sample
    .split("\n", 2 * sampleLines)
    .join("\n")
    .replace(quoted, (cell) => (isValue(cell.slice(1, -1)) ? "?" : "q"))
    .split("\n", sampleLines)
    .slice(0, -1)
    .filter((line) => line.trim() !== "");

  // One name over cells such as "1,5" or "31 Jan 2024".
  const [first = "", ...rest] = lines;
  const isTitle = /^\s*\S.*\n *\n/.test(sample) && rest.every((line) => line.includes(","));
  if (!isValue(first) && !isTitle && !/[\t;|,]/.test(first) && rest.every(isValue)) {
    const words = first.trim().split(/ +/).length;
    if (words === 1 || rest.some((line) => line.trim().split(/ +/).length !== words)) return "none";
  }

  const isUncut = (cell: string): boolean =>
    (/[\t;|,]/.test(cell) || (/\d\.? +\S/.test(cell) && cell.trim().split(/ +/).every(isValue))) &&
    !isValue(cell);
  let best = { delimiter: "none", score: 0.3 };
  for (const delimiter of [...marks, ...gaps.keys()]) {
    const gap = gaps.get(delimiter);
    const rows = lines.map((line) => (gap ? line.trim().split(gap) : line.split(delimiter)));
    const cut = rows.filter((row) => row.length > 1);
    const width = commonest(cut.map((row) => row.length));
    const even = cut.filter((row) => row.length === width);
    const cells = even.slice(-20).flatMap((row) => row.slice(0, 50));
    // Spaces also stand between words, so they need numbers or perfect order to speak for them.
    if (cut.length === 0 || (gap && even.length < rows.length && !cells.some(isValue))) continue;
    const score =
      (even.length + cut.length) / (2 * rows.length) +
      (cut[0] === even[0] ? 0.1 : 0) -
      (gap ? 0.8 : 0.6) * (cells.filter(isUncut).length / cells.length);
    if (score > best.score) best = { delimiter, score };
  }
  return best.delimiter;
}
