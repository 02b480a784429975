import { fromMatrix } from "@bagwood/core";
import { decisionTree, describeTree } from "@bagwood/tree";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { comparison, depthSweep, diagnosis, law } from "../../test/results.ts";
import {
  diagnosisReport,
  importancesFigure,
  learningCurveFigure,
  outOfBagFigure,
  partialDependenceFigure,
  sweepFigure,
  termColours,
  termsFigure,
  treeFigure,
  varianceLawFigure,
} from "../index.ts";
import { textWidth } from "../text.ts";

const all = (svg: Element, selector: string) => [...svg.querySelectorAll(selector)];
const numbers = (svg: Element, selector: string, name: string) =>
  all(svg, selector).map((element) => Number(element.getAttribute(name)));
const texts = (svg: Element) =>
  all(svg, "text").map(({ childNodes }) =>
    [...childNodes]
      .filter(({ nodeName }) => nodeName.toLowerCase() !== "title")
      .map(({ textContent }) => textContent)
      .join(""),
  );

/** Expects positions that are one linear function of the values. */
function expectScaled(positions: number[], values: number[]) {
  const shares = (list: number[]) => list.map((v) => (v - list[0]!) / (list.at(-1)! - list[0]!));
  expect(shares(positions)).toEqual(shares(values).map((share) => expect.closeTo(share, 6)));
}

test("each piece of a bar is as long as its term, in the term's colour", () => {
  const svg = termsFigure(comparison);
  const terms = ["noise", "bias", "variance"] as const;
  expectScaled(
    [0, ...numbers(svg, "rect", "width")],
    [0, ...comparison.results.flatMap((result) => terms.map((term) => result[term]!.value))],
  );
  const fills = all(svg, "rect").map((piece) => piece.getAttribute("fill"));
  expect(fills.slice(0, 3)).toEqual(terms.map((term) => termColours[term]));
});

test("where the truth is unknown, bias and noise are drawn as one", () => {
  const svg = termsFigure(
    { ...comparison.results[0]!, bias: null, noise: null },
    { language: "ja" },
  );
  expect(all(svg, "rect")).toHaveLength(2);
  expect(texts(svg)).toEqual(expect.arrayContaining(["バイアス²＋ノイズ", "バリアンス"]));
});

test("a sweep plots each variance, and reads the same after JSON has turned Infinity into null", () => {
  const svg = sweepFigure(depthSweep);
  expectScaled(
    numbers(svg, `[data-mark=dot][fill="${termColours.variance}"] circle`, "cy"),
    depthSweep.results.map(({ variance }) => variance.value),
  );
  expect(texts(svg)).toContain("∞");
  expect(sweepFigure(JSON.parse(JSON.stringify(depthSweep))).outerHTML).toBe(svg.outerHTML);
});

test("the variance law plots the measured variances against log B", () => {
  const dots = varianceLawFigure(law).querySelector("[data-mark=dot]")!;
  expectScaled(
    numbers(dots, "circle", "cx"),
    law.curve.map((point) => Math.log(point.nEstimators)),
  );
  expectScaled(
    numbers(dots, "circle", "cy"),
    law.curve.map((point) => point.measured.value),
  );
});

test("the learning curve draws the forecast apart from what was measured", () => {
  const [measured, forecast] = all(learningCurveFigure(diagnosis), "[data-mark=dot]");
  const heights = [measured!, forecast!].map((dots) => numbers(dots, "circle", "cy"));
  expect(heights.map(({ length }) => length)).toEqual([3, 1]);
  expectScaled(
    heights.flat(),
    diagnosis.learningCurve.map(({ error }) => error.value),
  );
});

test("the out-of-bag curve skips sizes with no error yet, and stays small for many trees", () => {
  const errors = [Number.NaN, ...Array.from({ length: 50_000 }, (_, k) => 1 + 1 / (k + 1))];
  const { outerHTML } = outOfBagFigure({ loss: "squared", errors });
  expect(outerHTML).not.toContain("NaN");
  expect(outerHTML.length).toBeLessThan(10_000);
});

test("importances are ranked, cut to twenty, and keep a bar and a label each, however long their names", () => {
  const importances = Array.from({ length: 25 }, (_, value) => {
    const feature = `${"a".repeat(80)}${value}${"z".repeat(80)}`;
    return { feature, value, standardError: 0, low: value, high: value };
  });
  const svg = importancesFigure({ importances });
  expectScaled(
    numbers(svg, "rect", "width"),
    Array.from({ length: 20 }, (_, rank) => 24 - rank),
  );
  expect(new Set(numbers(svg, "rect", "y")).size).toBe(20);
  expect(new Set(texts(svg).filter((text) => text!.includes("zz"))).size).toBe(20);
});

test("each segment's bar is as long as its error, below that of all the rows", () => {
  const segments = [3, 2].map((times) => ({
    error: { value: times * diagnosis.error.value, low: 0, high: 1 },
    wording: { rule: { en: `x > ${times}`, ja: "" } },
  }));
  const { document } = parseHTML(diagnosisReport({ ...diagnosis, segments }));
  const section = all(document, "section").find((one) => one.textContent.includes("x > 3"));
  const svg = section.querySelector(".wide svg");
  expectScaled([0, ...numbers(svg, "rect", "width")], [0, 1, 3, 2]);
  expect(texts(svg)).toEqual(expect.arrayContaining(["all rows", "x > 3", "x > 2"]));
});

test("partial dependence draws the second of two classes, and the six of many that move most", () => {
  const drawn = (rises: number[]) => {
    const classes = rises.map((_, k) => `class ${k}`);
    const predictions = [rises.map(() => 0.1), rises.map((rise) => 0.1 + rise)];
    const feature = { name: "x", type: "numeric" } as const;
    const svg = partialDependenceFigure({ feature, values: [0, 1], predictions, classes });
    return [...classes.keys()].filter((k) => texts(svg).includes(classes[k]!));
  };
  expect(drawn([-0.05, 0.05])).toEqual([1]);
  expect(drawn([0, 0.1, -0.09, 0.01, 0.2, 0.3, 0.4, 0.5])).toEqual([1, 2, 4, 5, 6, 7]);
});

test("a tree shows each node's condition and prediction, and one too large is refused", async () => {
  const data = fromMatrix([[1], [2], [8]], [10, 10, 70], { featureNames: ["age"] });
  const model = await decisionTree().fit(data);
  const nodes = describeTree(model);
  expect(texts(treeFigure(nodes))).toEqual([
    ...["all rows", "age ≤ 5 or missing", "age > 5"],
    ...["30  (n = 3)", "10  (n = 2)", "70  (n = 1)"],
  ]);
  const stump = treeFigure(describeTree(model, { maxDepth: 0 }));
  expect(texts(stump)).toEqual(["all rows …", "30  (n = 3)"]);
  expect(stump.outerHTML).not.toContain("NaN");
  expect(() => treeFigure(Array(5001).fill(nodes[0]))).toThrow(/5,001 nodes.*maxDepth/);
});

test("the left margin fits the labels, and those under a plot never touch", () => {
  const left = (size: number) => {
    const svg = outOfBagFigure({ loss: "squared", errors: [2 * size, size] });
    return numbers(svg, "[data-mark=y-grid] line", "x1")[0]!;
  };
  expect(left(1e6) - left(1)).toBeGreaterThan(textWidth("000,000") - textWidth(".0"));

  const results = Array.from({ length: 40 }, (_, k) => ({
    ...depthSweep.results[0]!,
    value: 100 + k,
  }));
  const svg = sweepFigure({ ...depthSweep, results }, { width: 300 });
  const places = all(svg, "[data-mark='x-axis tick label'] text").map((label) =>
    Number(label.getAttribute("transform")!.match(/[\d.]+/)),
  );
  expect(places.length).toBeGreaterThan(4);
  for (const [k, place] of places.slice(1).entries()) {
    expect(place - places[k]!).toBeGreaterThan(textWidth("100"));
  }
});

const ticksUnder = (svg: Element) =>
  all(svg, '[data-mark="x-axis tick label"] text').map(({ textContent }) => textContent);

test("an error rate's axis is in percentages, as its labels are", () => {
  const ticks = ticksUnder(termsFigure({ ...comparison, loss: "zero-one" }));
  expect(ticks.length).toBeGreaterThan(1);
  expect(ticks.filter((tick) => !tick.endsWith("%"))).toEqual([]);
});

test("a small figure has two ticks at least, and names a class that is a number", () => {
  // In steps of 0.005, this range holds only 1.52.
  const values = [1.5151, 1.5247];
  const predictions = values.map((_, k) => [k, 1 - k]);
  const feature = { name: "x", type: "numeric" };
  const dependence = { feature, values, predictions, classes: [0, 1] };
  const svg = partialDependenceFigure(dependence, { width: 328 });
  expect(ticksUnder(svg).length).toBeGreaterThan(1);
  expect(texts(svg)).toContain("class 1");
});

test("a figure is made in the document and at the width given", () => {
  const { document } = parseHTML("<html></html>");
  const svg = termsFigure(comparison, { document, width: 300 });
  expect(svg.ownerDocument).toBe(document);
  expect(svg.getAttribute("width")).toBe("300");
});

test("bad options, and the result of another call, are refused", () => {
  expect(() => termsFigure(comparison, { widht: 300 })).toThrow(/Did you mean "width"/);
  expect(() => termsFigure(comparison, { width: 0 })).toThrow(/at least 240/);
  expect(() => termsFigure(comparison, { language: "fr" })).toThrow(/"en", "ja"/);
  const figures = [
    termsFigure,
    sweepFigure,
    varianceLawFigure,
    learningCurveFigure,
    outOfBagFigure,
  ];
  for (const draw of [...figures, importancesFigure, partialDependenceFigure, treeFigure]) {
    expect(() => draw(Promise.resolve(law))).toThrow(
      expect.objectContaining({ name: "InputError" }),
    );
  }
});
