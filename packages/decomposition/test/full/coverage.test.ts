import { expect, test } from "vitest";
import {
  closedForms,
  measureClosedFormCoverage,
  measureTableCoverage,
} from "../reference-checks.ts";

test.each(Object.keys(closedForms))("intervals cover %s in 92 to 98 runs of 100", async (name) => {
  for (const { term, coverage } of await measureClosedFormCoverage(name, 2000)) {
    expect(coverage, term).toBeGreaterThanOrEqual(0.92);
    expect(coverage, term).toBeLessThanOrEqual(0.98);
  }
});

test.each(["squared", "zero-one", "brier", "log"])(
  "intervals on tables cover at least 90 runs of 100 under %s loss",
  async (loss) => {
    for (const { term, coverage, relativeWidth } of await measureTableCoverage(loss, 100)) {
      expect(coverage, term).toBeGreaterThanOrEqual(0.9);
      expect(relativeWidth, term).toBeLessThan(2);
    }
  },
);
