import { expect, test } from "vitest";
import { findIdentifier } from "./identifiers.ts";
import { inferColumn } from "./input/infer-column.ts";

const judge = (name, cell) =>
  findIdentifier(
    inferColumn(
      name,
      Array.from({ length: 200 }, (_, row) => cell(row)),
    ),
  );
const repeating = (row) => 1000 + 7 * (row % 25);

test.each(["id", "guid", "顧客ID", "顧客ＩＤ", "patient_id", "userId"])(
  "%s announces one",
  (name) => {
    expect(judge(name, repeating)).toEqual({
      isCertain: true,
      distinctCount: 25,
      presentCount: 200,
      repeats: true,
    });
  },
);

test.each(["Order No.", "subject", "会員番号"])(
  "%s is certain only if many rows differ",
  (name) => {
    expect(judge(name, repeating).isCertain).toBe(false);
    expect(judge(name, (row) => 3 * row).isCertain).toBe(true);
  },
);

test.each([
  ["paid", repeating],
  ["atomic number", repeating],
  ["id", (row) => row % 9],
  ["id", (row) => -row - 0.5],
  ["id", (row) => new Date(row * 1e9)],
])("%s is none", (name, cell) => expect(judge(name, cell)).toBeUndefined());
