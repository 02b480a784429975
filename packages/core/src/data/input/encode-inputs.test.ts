import { expect, test } from "vitest";
import { encodeInputs } from "./encode-inputs.ts";

const features = [
  { name: "size", type: "numeric" },
  { name: "wood", type: "categorical", levels: ["ash", "elm", "oak"] },
];
const encode = (input, options, schema = features) =>
  encodeInputs(schema, input, options).columns.map((column) => [...column]);

test("records match by name, in any order and with extra keys; null is missing", () => {
  expect(
    encode([
      { wood: "oak", extra: {}, size: 1 },
      { size: null, wood: null },
    ]),
  ).toEqual([
    [1, NaN],
    [2, NaN],
  ]);
});

test("a table matches by name, and its own codes are translated", () => {
  const columns = [
    {
      name: "wood",
      type: "categorical",
      levels: ["oak", "elm"],
      values: Float64Array.of(0, 1, NaN),
    },
    { name: "size", type: "numeric", values: Float64Array.of(4, 5, 6) },
  ];
  expect(encode({ rowCount: 3, columns })).toEqual([
    [4, 5, 6],
    [2, 1, NaN],
  ]);
  expect(() => encode({ rowCount: 3, columns: columns.slice(0, 1) })).toThrow(/no column "size"/);
  expect(() => encode({ rowCount: 4, columns })).toThrow(/4 rows, but column "size" has 3/);
});

test("in an array a text category is a code, and a numeric one is itself", () => {
  expect(encode([[1, 2], Float64Array.of(NaN, 0)])).toEqual([
    [1, NaN],
    [2, 0],
  ]);
  expect(encode([[1], [7]], {}, [{ name: "zip", type: "categorical", levels: [1, 7] }])).toEqual([
    [0, 1],
  ]);
});

test("an unseen category is missing, and is reported once with its column and value", () => {
  const warnings = [];
  const rows = ["yew", "ash", "yew", "toString"].map((wood) => ({ size: 1, wood }));
  expect(encode(rows, { onWarning: (warning) => warnings.push(warning) })[1]).toEqual([
    NaN,
    0,
    NaN,
    NaN,
  ]);
  expect(warnings).toMatchObject(
    ["yew", "toString"].map((value) => ({ code: "unseen-category", column: "wood", value })),
  );
});

test("a date is a Date or ISO text, which is UTC unless it names a zone", () => {
  const dated = [{ name: "day", type: "numeric", dateFormat: "iso" }];
  const days = [
    new Date(86_400_000),
    "1970-01-02",
    "1970-01-02 00:00",
    "1970-01-02T09:00:00+09:00",
    "24:00",
  ];
  expect(
    encode(
      days.map((day) => ({ day })),
      {},
      dated,
    ),
  ).toEqual([Array(5).fill(86_400_000)]);
  for (const day of ["2023-02-30", "01/02/2023", "2023-01-01T25:00"]) {
    expect(() => encode([{ day }], {}, dated)).toThrow(/needs a Date or ISO text/);
  }
});

test.each([
  [{ size: 1, wood: "ash" }, /Wrap a single row/],
  [[1, 2], /row 1 \(index 0\) is 1/],
  [[[1]], /2 features, but row 1 \(index 0\) has 1/],
  [[{ Size: 1, wood: "ash" }], /needs "size".* Is "Size" a misspelling/],
  [
    [{ size: "one", wood: "ash" }],
    /"size" needs a finite number, but row 1 \(index 0\) holds "one"/,
  ],
  [[{ size: Infinity, wood: "ash" }], /holds Infinity/],
  [[{ size: 1, wood: 0 }], /needs a category such as "ash"/],
  [[[1, 3]], /needs a category/],
])("%j is refused", (input, message) => {
  expect(() => encode(input)).toThrow(message);
});
