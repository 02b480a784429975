import { expect, test } from "vitest";
import { described, withDefaults } from "./descriptor.ts";
import { rule } from "./options.ts";
import { parseTyped } from "./parse-typed.ts";

const amount = rule.either(rule.integer(1), rule.oneOf("sqrt"), rule.fraction);
const limit = rule.either(rule.integer(0), rule.oneOf(Infinity));

test.each([
  ["1", amount, 1],
  ["1.0", amount, { fraction: 1 }],
  ["50%", amount, { fraction: 0.5 }],
  ["150%", amount, { fraction: 1.5 }],
  ["sqrt", amount, "sqrt"],
  ["1,000", amount, 1000],
  ["１２", amount, 12],
  ["0", limit, 0],
  ["none", limit, Infinity],
  ["none", rule.text, "none"],
  ["-1", limit, -1],
  ["2.5", limit, 2.5],
  ["0x10", limit, "0x10"],
  ["90%", rule.probability, 0.9],
  ["false", rule.boolean, false],
  ["007", rule.either(rule.text, rule.number), "007"],
  ["007", rule.either(rule.number, rule.text), 7],
  ["a\\,b, 2", rule.listOf(rule.text), ["a,b", "2"]],
])("%s is read as its rule takes it, or else as it was meant (%#)", (text, rule, value) => {
  expect(parseTyped(text, rule)).toEqual(value);
});

test("only an option that is undefined takes its default", () => {
  const option = (value) => described(rule.number, { help: "", default: value });
  const rules = { a: option(1), b: option(2), c: option(undefined), d: rule.number };
  expect(withDefaults({ a: 0, b: undefined }, rules)).toStrictEqual({ a: 0, b: 2 });
});
