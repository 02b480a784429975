import fc from "fast-check";
import { expect, test } from "vitest";
import { cellAt } from "../table.ts";
import { fromRows } from "./from-rows.ts";

test("numbers and dates become numeric features, and text and booleans categories", () => {
  const rows = [
    { size: 2, town: "York", open: true, day: new Date(5), y: 1.5 },
    { size: null, town: "Bath", open: false, day: null, y: 2.5 },
    { size: NaN, open: undefined, day: new Date(7), y: 3.5 },
  ];
  expect(fromRows(rows, { target: "y" })).toEqual({
    task: "regression",
    target: "y",
    classes: [],
    rowCount: 3,
    features: [
      { name: "size", type: "numeric" },
      { name: "town", type: "categorical", levels: ["Bath", "York"] },
      { name: "open", type: "categorical", levels: [false, true] },
      { name: "day", type: "numeric", dateFormat: "iso" },
    ],
    columns: [
      [2, NaN, NaN],
      [1, 0, NaN],
      [1, 0, NaN],
      [5, NaN, 7],
    ].map((values) => Float64Array.from(values)),
    targets: Float64Array.of(1.5, 2.5, 3.5),
    weights: null,
    groups: null,
  });
});

test("every number and word can be read back as it was given", () => {
  const number = fc.double({ noNaN: true, noDefaultInfinity: true });
  const word = fc.stringMatching(/^w[a-z]*$/);
  const row = fc.record(
    { a: fc.option(number), b: fc.option(word), y: word },
    { noNullPrototype: true },
  );
  const property = (randomRows) => {
    const rows = [{ a: 1, b: "w", y: "w" }, ...randomRows];
    const { features, columns, classes, targets } = fromRows(rows, { target: "y", keep: ["b"] });
    const [a, b] = features.map((feature, j) => ({ ...feature, values: columns[j] }));
    expect(
      rows.map((_, i) => ({ a: cellAt(a, i), b: cellAt(b, i), y: classes[targets[i]] })),
    ).toEqual(rows);
  };
  fc.assert(fc.property(fc.array(row, { minLength: 1 }), property), { seed: 1 });
});

test("columns with another role are not features, and an ignored one may hold anything", () => {
  const rows = [
    { zip: 90, w: 2, who: "b", note: { any: [] }, y: "p" },
    { zip: "n/a", w: 0, who: "a", note: Infinity, y: "q" },
    { zip: 100, w: 1, who: "b", note: "text", y: "p" },
  ];
  const roles = {
    target: "y",
    categorical: ["zip"],
    weights: "w",
    groups: "who",
    ignore: ["note"],
  };
  expect(fromRows(rows, roles)).toMatchObject({
    features: [{ name: "zip", type: "categorical", levels: [90, 100, "n/a"] }],
    weights: Float64Array.of(2, 0, 1),
    groups: Int32Array.of(1, 0, 1),
  });
});

test.each([
  [["b", "a", "Z", "é"], undefined, ["Z", "a", "b", "é"]],
  [[true, false], undefined, [false, true]],
  [[10, 9, -1], "classification", [-1, 9, 10]],
  [[0, 1], "classification", [0, 1]],
  [[0, 1], "regression", []],
])("the targets %j, as %s, have the classes %j", (labels, task, classes) => {
  expect(
    fromRows(
      labels.map((y) => ({ x: 1, y })),
      { target: "y", task },
    ).classes,
  ).toEqual(classes);
});

const two = (first, second = {}) => [
  { x: 1, y: 2, ...first },
  { x: 2, y: 3, ...second },
];

test.each([
  [[], {}, "too-few-rows", /no rows/],
  [{ x: [1] }, {}, "invalid-option", /an array of records/],
  [[{ x: 1, y: 2 }, null], {}, "invalid-option", /row 2 \(index 1\) must be an object/],
  [two(), { target: undefined }, "invalid-option", /target must be text/],
  [two({ price: 1 }), { target: "Prise" }, "unknown-column", /Did you mean "price"/],
  [two(), { ignore: ["nothing"] }, "unknown-column", /no column "nothing". Choose from "x", "y"/],
  [two(), { ignore: ["x"] }, "invalid-shape", /No column is left/],
  [two(), { weight: "x" }, "invalid-option", /Did you mean "weights"/],
  [two(), { groups: "y" }, "invalid-option", /is the target/],
  [two({}, { y: null }), {}, "invalid-value", /target "y" is missing in row 2/],
  [two({}, { x: -Infinity }), {}, "invalid-value", /"x" holds -Infinity in row 2/],
  [two({}, { y: Infinity }), {}, "invalid-value", /"y" holds Infinity in row 2/],
  [two({}, { x: true }), {}, "invalid-value", /mixes types: 1 in row 1 .* true in row 2/],
  [two({}, { x: "two" }), {}, "ambiguous-file", /"x" holds "two" in row 2/],
  [two({ x: 1n }), {}, "invalid-value", /holds 1n in row 1/],
  [two({ x: new Date(NaN) }), {}, "invalid-value", /a valid Date/],
  [two({ y: 0 }, { y: 1 }), {}, "invalid-option", /only 0s and 1s/],
  [
    two({ y: "a" }, { y: "b" }),
    { task: "regression" },
    "invalid-value",
    /Regression needs numbers/,
  ],
  [two({ w: 1 }, { w: -1 }), { weights: "w" }, "invalid-value", /holds -1 in row 2/],
  [two({ w: 0 }, { w: 0 }), { weights: "w" }, "invalid-value", /Every weight in "w" is 0/],
  [two({ w: 1 }), { weights: "w" }, "invalid-value", /weight "w" is missing in row 2/],
  [two({ g: "a" }), { groups: "g" }, "invalid-value", /group "g" is missing in row 2/],
])("bad records are refused (%#)", (rows, roles, code, message) => {
  expect(() => fromRows(rows, { target: "y", ...roles })).toThrow(
    expect.objectContaining({ name: "InputError", code, message: expect.stringMatching(message) }),
  );
});
