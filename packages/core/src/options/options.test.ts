import { expect, test } from "vitest";
import { show } from "../messages/show.ts";
import { checkOptions, rule } from "./options.ts";

const rules = { maxDepth: rule.integer(1), voting: rule.oneOf("average", "majority") };

test("undefined stands for the default", () => {
  expect(() =>
    checkOptions("grow", { maxDepth: undefined, voting: "average" }, rules),
  ).not.toThrow();
});

test.each([
  [{ max_depth: 3 }, 'grow has no option "max_depth". Did you mean "maxDepth"?'],
  [{ constructor: 3 }, 'grow has no option "constructor". Choose from "maxDepth", "voting".'],
  [{ maxDepth: "3" }, 'grow: maxDepth must be a whole number of at least 1; got "3".'],
  [{ voting: null }, 'grow: voting must be one of "average", "majority"; got null.'],
  [5, "grow: options must be an object; got 5."],
])("%j is refused", (options, message) => {
  expect(() => checkOptions("grow", options, rules)).toThrow(message);
});

test.each([
  [rule.integer(1, 3), [1, 3], [0, 4, 1.5, NaN, "2"]],
  [rule.nonNegative, [0, 2.5], [-1, NaN, Infinity]],
  [rule.probability, [0.5], [0, 1, NaN]],
  [rule.fraction, [{ fraction: 1 }], [{ fraction: 0 }, { fraction: "1" }, 0.5, null]],
  [rule.array, [[], new Float64Array(1)], ["text", { length: 0 }]],
  [rule.listOf(rule.text), [[], ["a"]], [["a", 1], "a"]],
  [rule.either(rule.boolean, rule.text), [false, ""], [0]],
])("rule %# accepts only what it should", ({ accepts }, good, bad) => {
  expect([...good, ...bad].filter((value) => accepts(value))).toEqual(good);
});

test("a value in a message is short, and its control characters are escaped", () => {
  const loop = { size: 1 };
  loop.self = loop;
  expect([loop, [1, 2, [3], 4, 5, 6], new Map(), "\u001b[2J\n", "x".repeat(99)].map(show)).toEqual([
    "{ size: 1, self: … }",
    "[1, 2, […], 4 and 2 more]",
    "an object of type Map",
    '"\\u001b[2J\\n"',
    `"${"x".repeat(60)}…"`,
  ]);
});
