import { expect, test } from "vitest";
import { reference } from "./reference.ts";

const { flags } = reference.commands.find(({ name }) => name === "train");

test.for([
  ["--max-depth", /^none; in boosting, 6/],
  ["--max-features", /in boosting, half; in forest and extra-trees, sqrt/],
  ["--sample-size", /^100%; in boosting, 50%$/],
  ["--n-estimators", /^100; in boosting, auto$/],
  ["--min-samples-leaf", /^1$/],
])("the help of %s gives each learner's own default", ([name, expected]) => {
  expect(flags.find((flag) => flag.name === name).default).toMatch(expected);
});
