import { expect, test } from "vitest";
import {
  checkBumps,
  checkClassification,
  checkRegression,
  closedForms,
  measureClosedFormCoverage,
  measureTableCoverage,
} from "../test/reference-checks.ts";

test("friedman2 agrees with scikit-learn", async () => {
  await checkRegression("friedman2", "quick");
});

test("bumps agrees with scikit-learn on a fixed grid", () => checkBumps("quick"));

test("a tree on waveform agrees with scikit-learn under all three definitions", () =>
  checkClassification("waveform", "tree", "quick"));

// A coverage of 95% has a standard error of 2.8 points over 60 runs, so 86% is three below it. The
// RMSE is known to about 10%.
test.each(Object.keys(closedForms))("intervals cover %s", async (name) => {
  for (const { term, coverage, relativeWidth } of await measureClosedFormCoverage(name, 60)) {
    expect(coverage, term).toBeGreaterThan(0.86);
    // The estimate of a squared bias of 0 is χ²-distributed, so its interval has a long upper tail.
    expect(relativeWidth, term).toBeLessThan(closedForms[name].truths[term] === 0 ? 4 : 1.5);
  }
});

test("intervals on tables cover the source's terms", async () => {
  for (const { term, coverage, relativeWidth } of await measureTableCoverage("squared", 30)) {
    expect(coverage, term).toBeGreaterThanOrEqual(0.9);
    // On tables the intervals are conservative by design.
    expect(relativeWidth, term).toBeLessThan(2);
  }
});
