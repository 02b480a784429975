import { readFileSync } from "node:fs";
import { expect } from "vitest";
import reference from "../../../packages/decomposition/test/reference.json";

/** The texts of some files in test/models, for a sandbox. */
export function models(...names) {
  const read = (name) => readFileSync(new URL(`models/${name}`, import.meta.url), "utf8");
  return Object.fromEntries(names.map((name) => [name, read(name)]));
}

/** Compares each term with scikit-learn's own, for 200 rows of Friedman 1. */
export function expectAgreementOnFriedman(result, learner) {
  for (const [term, [value, standardError]] of Object.entries(
    reference.regression.friedman1[learner],
  )) {
    const ours = result[term];
    // A wide interval must not pass for agreement.
    const tolerance = Math.min(4 * Math.hypot(ours.standardError, standardError), 0.2 * value);
    expect(Math.abs(ours.value - value), `${term}: ${ours.value} against ${value}`).toBeLessThan(
      tolerance,
    );
  }
}
