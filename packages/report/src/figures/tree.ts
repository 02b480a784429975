import { InputError } from "@bagwood/core";
import * as say from "@bagwood/core/internal/messages";
import { en, ja } from "@bagwood/core/internal/messages";
import { checkValue, rule } from "@bagwood/core/internal/options";
import type { Branch, NodeDescription } from "@bagwood/tree";
import * as Plot from "@observablehq/plot";
import { serialize } from "#dom";
import { accent } from "../colours.ts";
import { labels } from "../names.ts";
import { canvasOf, type FigureOptions } from "../options.ts";
import { printable, shorten, shortenAll, textWidth, widest } from "../text.ts";
import { draw, svgNamespace } from "./draw.ts";

const mostNodes = 5000;

function outcomesOf(nodes: readonly NodeDescription[]): string[] {
  // A node names a class if it has a probability, or adds to the score of one class.
  const classes = nodes.map(({ probability, score, prediction }) =>
    probability !== null || (score ?? prediction) !== prediction ? prediction : "",
  );
  return shortenAll(classes, 110).map((whose, k) => {
    const { prediction, date, probability, score = Number(prediction), weight } = nodes[k]!;
    const amount = probability === null ? say.showExact(score, 5) : say.showPercent(probability, 0);
    return `${whose && `${whose}: `}${date ?? amount}  (n = ${say.showWeight(weight)})`;
  });
}

/** What follows a feature's name in a condition. */
function testOf({ operator, values }: Branch): say.Piece {
  const listed = values.join(", ");
  const threshold =
    typeof values[0] === "number"
      ? Number(values[0].toPrecision(Math.abs(values[0]) < 1000 ? 6 : 10))
      : listed.replace(/T00:00:00.000Z|.000Z/, "").replace("T", " ");
  return {
    "<=": `≤ ${threshold}`,
    ">": `> ${threshold}`,
    in: `∈ {${listed}}`,
    "not in": `∉ {${listed}}`,
    "is missing": { en: "is missing", ja: "が欠損" },
    "is present": { en: "is present", ja: "が欠損でない" },
  }[operator];
}

/**
 * Draws a tree as an outline, one node to a line, so that it fits any width. Each node shows its
 * condition, its prediction and its weight. A leaf is a filled dot, and … marks a cut branch.
 *
 * @param nodes - What `describeTree` returned.
 * @throws {@link InputError} for more than 5,000 nodes.
 */
export function treeFigure(
  nodes: readonly NodeDescription[],
  options: FigureOptions = {},
): SVGSVGElement {
  checkValue("treeFigure", "nodes (from describeTree)", nodes, rule.array);
  if (nodes.length > mostNodes) {
    const [count, most] = [nodes.length, mostNodes].map(say.showCount);
    throw new InputError("too-large", {
      en: en`This tree has ${count} nodes, but a figure holds ${most}. Set ${say.option("maxDepth")} to draw its top.`,
      ja: ja`この木にはノードが ${count} 個ありますが、図に描けるのは ${most} 個までです。${say.option("maxDepth")} を指定して、上の部分だけを描いてください。`,
    });
  }
  const canvas = canvasOf("treeFigure", options);
  const { width } = canvas;
  const outcomes = outcomesOf(nodes);
  const features = nodes.map(({ branch }) => branch?.feature ?? "");
  // A name gets less than half of a line, so that the test is still there to read.
  const names = shortenAll(features, width * 0.4);
  const branchText = ({ branch }: NodeDescription, name: string, room: number): string => {
    if (branch === null) return say.spell(labels.allRows, canvas);
    const test = say.spell(testOf(branch), canvas);
    const ending = say.spell(branch.orMissing && { en: " or missing", ja: " または欠損" }, canvas);
    return `${name} ${shorten(test, room - textWidth(`${name} ${ending}`))}${ending}`;
  };
  const twoLines = width < 560;
  const rowHeight = twoLines ? 36 : 24;
  const indent = Math.min(twoLines ? 14 : 22, width / 4 / Math.max(...nodes.map((n) => n.depth)));
  const lastStart = width - widest(outcomes);
  const rows = nodes.map((node, position) => {
    const x = 7 + node.depth * indent;
    const more = node.kind === "cut" ? " …" : "";
    const room = (twoLines ? width : lastStart - 12) - x - 12 - textWidth(more);
    const text = branchText(node, names[position]!, room) + more;
    return { ...node, x, y: 10 + position * rowHeight, text };
  });
  const links = rows.slice(1).map(({ parent, x, y }, above) => {
    const from = rows[parent!]!;
    return { x1: from.x, y1: from.y + (parent === above ? 4 : rowHeight), x2: x - 4, y2: y };
  });
  const elbow = { x1: "x1", y1: "y1", x2: "x2", y2: "y2", curve: "step-before" } as const;
  const start = { x: "x", y: "y", textAnchor: "start", dx: 11 } as const;
  const textEnd = Math.max(...rows.map(({ x, text }) => x + textWidth(text)));
  const place = twoLines ? { dy: 15 } : { x: () => Math.min(lastStart, textEnd + 32), dx: 0 };
  const fill = nodes.map(({ kind }) => (kind === "leaf" ? accent : "transparent"));
  const fillOpacity = nodes.map(({ kind }) => (kind === "split" ? 0.65 : 1));
  const spoken = rows.slice(0, 15).map(({ text }) => text);
  const pixels = { type: "identity", axis: null } as const;
  return draw(canvas, {
    height: rows.length * rowHeight,
    marginTop: 0,
    marginBottom: 0,
    readings: [{ en: "A decision tree", ja: "決定木" }, ...spoken],
    x: pixels,
    y: pixels,
    marks: [
      Plot.link(links, { ...elbow, strokeOpacity: 0.4, strokeWidth: 1 }),
      Plot.dot(rows, { x: "x", y: "y", r: 4, stroke: accent, fill }),
      Plot.text(rows, { ...start, text: "text", title: ({ condition }) => printable(condition) }),
      Plot.text(rows, { ...start, ...place, text: outcomes, fillOpacity }),
    ],
  });
}

/** Writes {@link treeFigure} as an SVG file, in black on white. */
export function treeSvg(nodes: readonly NodeDescription[], options: FigureOptions = {}): string {
  const svg = treeFigure(nodes, { width: 800, ...options });
  svg.setAttribute("xmlns", svgNamespace);
  svg.setAttribute("style", "color: black; background: white");
  return `${serialize(svg)}\n`;
}
