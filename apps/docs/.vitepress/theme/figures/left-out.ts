import { showCount } from "@bagwood/core/internal/messages";
import { accent, classColours, type Drawing } from "@bagwood/report/internal";
import * as Plot from "@observablehq/plot";
import type { ResultOf } from "../experiments/index.ts";
import type { FigureOf } from "../live/definition.ts";
import { same } from "../text.ts";
import { slider } from "./controls.ts";
import { plot } from "./plot.ts";

const drawn = { label: { en: "drawn", ja: "選ばれた行" }, colour: `${accent}40` };
const colour = classColours[1];
const missed = { label: { en: "out of bag", ja: "選ばれなかった行（OOB）" }, colour };
const measured = { ...missed, label: { en: "share left out", ja: "OOB の割合（実測）" } };

/** A line of cells for each sample, which say how often it drew each row. */
function samplesOf({ counts }: ResultOf<"left-out">, width: number): Drawing {
  const cells = counts.flatMap((all, y) => Array.from(all, (times, x) => [x + 1, y + 1, times]));
  const n = counts[0]!.length;
  const roomy = width / n >= 14;
  const band = { type: "band", tickSize: 0, round: false } as const;
  const name = { en: "row of the training set", ja: "訓練データの行" };
  const fill = cells.map(([, , times]) => (times ? drawn : missed).colour);
  const text = cells.map(([, , times]) => (roomy && times ? times : null));
  return {
    height: 24 * counts.length,
    marginTop: 2,
    x: { ...band, name, ticks: [1, n] },
    y: { ...band, name: { en: "bootstrap sample", ja: "ブートストラップ標本" } },
    series: [drawn, missed].map((key) => ({ ...key, shape: "block" })),
    marks: [Plot.cell(cells, { fill, rx: roomy ? 3 : 0 }), Plot.text(cells, { text })],
  };
}

export const leftOut: FigureOf<"left-out"> = {
  controls: { n: slider({ en: "Rows, n", ja: "行数 n" }, [2, 3, 5, 10, 20, 50, 100], 20) },
  panels: [plot(samplesOf)],
  readings: ({ share, counts: [first] }) => [
    { ...measured, value: share, percent: true },
    { label: same("(1 − 1/n)ⁿ"), value: (1 - 1 / first!.length) ** first!.length, percent: true },
    { label: same("1/e"), value: 1 / Math.E, percent: true },
  ],
  caption: ({ counts, sampleCount }) => ({
    en: `The share is the mean over ${showCount(sampleCount)} samples, of which the first ${counts.length} are shown. A digit says how often the row was drawn.`,
    ja: `割合は${showCount(sampleCount)}個の標本の平均で、図はその最初の${counts.length}個です。数字は、その行が選ばれた回数です。`,
  }),
};
