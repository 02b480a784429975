import { expect, test } from "vitest";
import { checkValue, rule } from "../options/options.ts";
import { InputError, warning, wordingOf } from "./errors.ts";
import { sentences, spell, spellingOf } from "./spell.ts";
import { rowNumber } from "./suggest.ts";
import { column, en, figure, ja, option } from "./wording.ts";

const asFlags = (name, value) => `--${name}${value === undefined ? "" : ` ${value}`}`;
const wording = {
  en: en`${column("id")} is empty in ${rowNumber(2)}${false}, and ${figure("40%")} of the rest.
    Pass ${option("ignore", ["id"])}.`,
  ja: ja`${column("id")} は ${rowNumber(2)}が空です。
    ${option("ignore", ["id"])} を指定してください。`,
};

test("a message is its English wording, spelled for a programmer", () => {
  const message = '"id" is empty in row 3 (index 2), and 40% of the rest. Pass ignore: ["id"].';
  expect(new InputError("invalid-value", wording).message).toBe(message);
  expect(warning("empty", wording, { column: "id" })).toEqual({
    code: "empty",
    message,
    column: "id",
    wording,
  });
});

test("a front end chooses the language and spells the options, also after JSON", () => {
  const copy = JSON.parse(JSON.stringify(wording));
  expect(spell(copy, { option: asFlags })).toBe(
    '"id" is empty in row 3, and 40% of the rest. Pass --ignore id.',
  );
  expect(spell(copy, { language: "ja", option: asFlags })).toBe(
    '"id" は 3 行目が空です。--ignore id を指定してください。',
  );
});

test("spellOption hears of a list's only item", () => {
  const spelling = spellingOf((name, value) => `${name}=${JSON.stringify(value)}`);
  expect(spell([option("ignore", ["id"]), " ", option("time")], spelling)).toBe('ignore="id" time');
});

test("a broken rule is worded for each reader", () => {
  const amount = rule.either(rule.integer(1), rule.fraction, rule.oneOf(Infinity));
  const thrown = (() => {
    try {
      checkValue("grow", "size", { fraction: 1.5 }, amount);
    } catch (error) {
      return structuredClone(error.wording);
    }
  })();
  expect(spell(thrown, { option: asFlags })).toBe(
    "--size must be a whole number of at least 1, or a share such as 50%, or none; got 150%.",
  );
  expect(spell(thrown, { language: "ja", option: asFlags })).toBe(
    "--size に 150% は指定できません。指定できる値: 1 以上の整数、または 50% のような割合、または none。",
  );
});

test("what has no wording keeps its message in every language", () => {
  const said = [
    new Error("one"),
    { code: "x", message: "two" },
    new InputError("too-large", "three"),
  ];
  expect(spell(sentences(...said.map(wordingOf)), { language: "ja" })).toBe("onetwothree");
  expect(spell(sentences(...said.map(wordingOf)))).toBe("one two three");
});
