import { en, option, spell } from "@bagwood/core/internal/messages";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import {
  type Content,
  detail,
  grid,
  measure,
  note,
  paragraph,
  section,
  table,
} from "../document.ts";
import { renderText } from "./text.ts";

const asFlag = (name: string, value?: unknown) => `--${name} ${value}`;
const draw = (body: Content, width = 40, language: "en" | "ja" = "en") =>
  renderText({ body }, { language, option: asFlag, width });

test("tables align wide characters, accents and spelled-out controls", () => {
  const rows = ["気温", "e\u0301", "\u001b"].map((name, k) => [name, measure(11 ** k, String)]);
  expect(draw(grid(rows))).toEqual(["  気温      1", "  e\u0301        11", "  \\u001b  121"]);
});

test("margins stand under each other, and are explained once", () => {
  const rows = [2, 20].map((half) => [
    "a",
    measure({ value: 5, low: 5 - half, high: 5 + half }, String),
  ]);
  const lines = ["  a  5 ±  2", "  a  5 ± 20"];
  expect(draw([grid(rows), grid(rows)])).toEqual([
    ...lines,
    "  (± is half a 95% interval)",
    "",
    ...lines,
  ]);
});

test("a figure that is not defined gives its column no margins", () => {
  const rows = [1, Number.NaN].map((value) => [measure(value, String)]);
  expect(draw(grid(rows))).toEqual(["    1", "  NaN"]);
});

test("a stacked bar rounds its running total, and draws nothing for a negative part", () => {
  const columns = (["noise", "bias", "variance"] as const).map(
    (bar, k) => ["", (parts: number[]) => measure(parts[k]!, () => ""), { bar }] as const,
  );
  const stacks = table(
    [
      [1.4, -1, 1.4],
      [12, 0, 0],
    ],
    columns,
  );
  expect(draw(stacks, 10).map((line) => line.trim())).toEqual(["░██", "░".repeat(12)]);
});

test("counts are set to the right and words to the left, and a column with no cells is left out", () => {
  const counts = table(
    [5, 1200],
    [
      ["rows", (count) => count],
      ["none", () => null],
      ["size", (count) => (count > 5 ? "many more" : "few")],
    ],
  );
  expect(draw(counts)).toEqual(["   rows  size", "      5  few", "  1,200  many more"]);
});

test("a spare column goes only from a table that is too wide", () => {
  const [narrow, wide] = [10, 99].map((length) =>
    draw(
      table(
        [0],
        [
          ["", () => "x".repeat(length)],
          ["", () => "spare", { spare: true }],
        ],
      ),
    ).join(),
  );
  expect([narrow!.includes("spare"), wide!.includes("spare")]).toEqual([true, false]);
});

test("a name that would make a table too wide gets a line to itself", () => {
  const long = "x".repeat(99);
  expect(
    draw(
      grid([
        [long, "1"],
        ["age", "2"],
      ]),
    ),
  ).toEqual([`  ${long}`, "       1", "  age  2"]);
});

test("a long table owns up to the rows that it leaves out", () => {
  expect(draw({ ...grid([["a"], ["b"], ["c"]]), most: 1 })).toEqual([
    "  a",
    "  … and 2 more, which --json lists",
  ]);
});

test("details, notes, and sections with nothing else in them are omitted", () => {
  const body = [detail(paragraph("a")), section("b", note("c")), paragraph("d")];
  expect(draw(body)).toEqual(["d"]);
});

test("a flag stays with its value, and a hyphenated name in one piece", () => {
  const text = en`Try ${option("max-depth", 4)} on out-of-bag rows.`;
  expect(draw(paragraph(text), 14)).toEqual(["Try", "--max-depth 4", "on out-of-bag", "rows."]);
});

test.each([11, 12, 13, 14, 20])(
  "Japanese fills lines of %i cells, with no mark stranded",
  (width) => {
    const text = {
      en: "",
      ja: "バリアンスは、「訓練データ」が変わると変わる誤差です。ノイズは（どんなモデルでも）予測できません。",
    };
    const lines = draw(paragraph(text), width, "ja");
    expect(lines.join("")).toBe(spell(text, { language: "ja" }));
    expect(lines.filter((line) => /^[、。」）]|[「（]$/.test(line))).toEqual([]);
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
    expect(lines.length).toBeLessThanOrEqual(Math.ceil(stringWidth(text.ja) / (width - 4)));
  },
);
