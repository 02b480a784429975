import { showCount } from "@bagwood/core/internal/messages";
import { classColours, type Drawing, type Series } from "@bagwood/report/internal";
import * as Plot from "@observablehq/plot";
import type { Boundary } from "../experiments/boundary.ts";
import type { FigureOf } from "../live/definition.ts";
import * as control from "./controls.ts";
import { pairs, plot } from "./plot.ts";
import { words } from "./words.ts";

const models = ["tree", "bagging"] as const;
const frame = { marginTop: 2, marginRight: 1, marginBottom: 1, marginLeft: 1, clip: true };

/** The likelier class's colour, fading out as the vote nears a tie. */
function shade(probability: number): string {
  const opacity = Math.round(85 * Math.abs(2 * probability - 1));
  return `${classColours[Math.round(probability)]}${opacity.toString(16).padStart(2, "0")}`;
}

function map({ side, maps, rows }: Boundary, model: "tree" | "bagging", width: number): Drawing {
  const square = { width: side, height: side, x1: -1, x2: 1, y1: -1, y2: 1 };
  const edge = { ...square, thresholds: [0.5] };
  // Contours close along the edge of the map, so that edge is cropped.
  const axis = { domain: [-0.98, 0.98], axis: null };
  const classes = (["ring", "dot"] as const).map((shape, k): Series => {
    const own = rows.filter(({ y }) => y === k);
    const points = pairs(own, "x1", "x2");
    return { shape, points, label: "AB"[k], colour: classColours[k], dots: { r: 2.2 } };
  });
  return {
    ...frame,
    height: width - 2,
    readings: [
      words[model],
      { en: "The class predicted at each point", ja: "各点で予測されるクラス" },
    ],
    x: axis,
    y: axis,
    color: { type: "identity" },
    series: [...classes, { shape: "dashes", label: { en: "best boundary", ja: "最適な境界" } }],
    marks: [
      Plot.raster(Array.from(maps[model], shade), { ...square, fill: Plot.identity }),
      Plot.contour(maps[model], { ...edge, strokeWidth: 1 }),
      Plot.contour(maps.truth, { ...edge, strokeDasharray: "5 4", strokeWidth: 2 }),
    ],
  };
}

export const boundary: FigureOf<"boundary"> = {
  seedKey: "boundary-seed",
  controls: {
    voters: control.trees([1, 3, 5, 11, 21, 51, 101, 201], 51),
    points: control.rows(200),
  },
  panels: models.map((model) => plot((result, width) => map(result, model, width), words[model])),
  readings: ({ errors }) => [
    { label: words.treeError, value: errors.tree, percent: true },
    { label: words.baggingError, value: errors.bagging, percent: true },
  ],
  caption: ({ testSize }) => ({
    en: `The solid line is the model's boundary, and the colour fades where the vote is close. Error rates are on ${showCount(testSize)} new rows.`,
    ja: `実線がモデルの決定境界で、票が割れる場所ほど色が薄くなります。誤差は、新しい${showCount(testSize)}行での誤分類率です。`,
  }),
};
