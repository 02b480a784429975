import { expect, test } from "vitest";
import { encodeInputs } from "./input/encode-inputs.ts";
import { fromRows } from "./input/from-rows.ts";
import { cellAt } from "./table.ts";

const hours = 3_600_000;
const series = (count, step, write = (date) => date) =>
  Array.from({ length: count }, (_, i) => ({
    when: write(new Date(Date.UTC(2023, 11, 30) + i * step)),
    x: i,
    y: i + 0.5,
  }));
const dated = (rows) => fromRows(rows, { target: "y", calendar: ["when"] });

test.each([
  ["a month of days", series(30, 24 * hours), ["weekday"]],
  ["two years of days", series(730, 24 * hours), ["weekday", "month"]],
  ["two years of Saturdays", series(104, 168 * hours), ["month"]],
  ["three days of hours", series(72, hours), ["hour"]],
])("%s have only the parts that vary and come again", (_, rows, parts) => {
  const names = dated(rows).features.map(({ name }) => name);
  expect(names).toEqual(["when", "x", ...parts.map((part) => `when (${part})`)]);
});

test.each([
  ["dates", undefined],
  ["ISO text", (date) => date.toISOString()],
])("a model trained on %s derives the parts of new dates by itself", (_, write) => {
  const { features } = dated(series(2000, 5 * hours, write));
  const cells = (input) =>
    encodeInputs(features, input)
      .columns.map((values, j) => cellAt({ ...features[j]!, values }, 0))
      .slice(2);
  expect(cells([{ when: "2032-02-29T23:30", x: 1 }])).toEqual(["Sun", "Feb", 23]);
  expect(cells([[Date.UTC(1969, 6, 21, 2, 56), 1]])).toEqual(["Mon", "Jul", 2]);
  expect(cells([{ when: null, x: 1 }])).toEqual([null, null, null]);
});

test.each([
  ["x", "holds none"],
  ["wen", 'Did you mean "when"?'],
])("calendar parts of %s are refused", (name, message) => {
  expect(() => fromRows(series(30, 24 * hours), { target: "y", calendar: [name] })).toThrow(
    message,
  );
});
