import { expect, test } from "vitest";
import { countOf } from "./nouns.ts";
import { formatFor, showDate, showExact, showNumber, showPercent, showWeight } from "./numbers.ts";
import { errorScale, scoreScale } from "./scales.ts";
import { spell } from "./spell.ts";

test.each([
  [0, "0"],
  [-0, "0"],
  [0.032, "0.0320"],
  [-0.0010051, "-0.00101"],
  [9.996, "10.0"],
  [56_375, "56,400"],
  [358_745_472, "359,000,000"],
  [3.18e9, "3.18e9"],
  [1.234e-7, "123e-9"],
  [1.5e308, "150e306"],
  [5e-324, "5.00e-324"],
  [Infinity, "∞"],
  [Number.NaN, "–"],
])("the measurement %d is written %s", (value, text) => {
  expect(showNumber(value)).toBe(text);
});

test("numbers read together share their decimals, at any scale", () => {
  expect([5.1357e9, 1.36e7].map(formatFor([5.1357e9]))).toEqual(["5.136e9", "0.014e9"]);
  expect([13.456, -0.001].map(formatFor([13.456, Infinity]))).toEqual(["13.46", "0.00"]);
  expect([22057.4, 3e-9, 0].map((value) => formatFor([value])(value))).toEqual([
    "22,057",
    "3.000e-9",
    "0",
  ]);
});

test("an exact number loses its trailing zeros and the noise of floating point", () => {
  const values = [0.1 + 0.2, 100, 1000.5, 2.5e9, 1e-7];
  expect(values.map((value) => showExact(value))).toEqual([
    "0.3",
    "100",
    "1,000.5",
    "2.5e9",
    "100e-9",
  ]);
  expect([12_345, 0.25, 1e200].map(showWeight)).toEqual(["12,345", "0.2500", "100.0e198"]);
});

test("a small share is not rounded to 0, unless the decimals are given", () => {
  const shares = [0, 0.0004, 0.047, 2 / 3, 1];
  expect(shares.map((share) => showPercent(share)).join(" ")).toBe("0% 0.04% 4.7% 66.7% 100%");
  expect(showPercent(-0.001, 0)).toBe("0%");
});

test("milliseconds are a date, a time of day or a duration", () => {
  expect([showDate(0, "iso"), showDate(60_000, "dmy"), showDate(0, "time")]).toEqual([
    "1970-01-01",
    "1970-01-01 00:01",
    "00:00",
  ]);
  expect([90_061_000, -1500].map((length) => showDate(length, "duration"))).toEqual([
    "25:01:01",
    "-0:00:01.500",
  ]);
});

test("a date target's error is told in a unit of time", () => {
  const due = { name: "due", type: "numeric", dateFormat: "iso" } as const;
  const error = (3 * 86_400_000) ** 2;
  expect(spell(errorScale("squared", due).write(error))).toBe("3.00 days");
  expect(spell(errorScale("squared", due).write(90_000 ** 2), { language: "ja" })).toBe("1.50 分");
  expect(spell(errorScale("squared").write(9))).toBe("3.00");
  const { name, format } = scoreScale("squared", [error], due);
  expect([spell(name), format(error)]).toEqual(["mean squared error (days²)", "9.000"]);
});

test("one of anything is singular", () => {
  const counts = [countOf(1, "class"), countOf(2, "class"), countOf(1200, "row")];
  expect(counts.map(({ en }) => en)).toEqual(["1 class", "2 classes", "1,200 rows"]);
});
