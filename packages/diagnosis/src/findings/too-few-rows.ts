import { countOf, en, ja } from "@bagwood/core/internal/messages";
import { countUnits } from "../inquiry/summary.ts";
import type { Finding } from "./finding.ts";

/** With fewer rows (or groups), an error's interval is about as wide as the error. */
const needed = 30;

/** There are `count` rows (or groups), and a conclusion needs `needed`. */
export const tooFewRows: Finding<{
  readonly code: "too-few-rows";
  readonly count: number;
  readonly needed: number;
  readonly unit: "rows" | "groups";
}> = {
  detect({ summary }) {
    const count = countUnits(summary);
    const unit = summary.groupCount === null ? "rows" : "groups";
    return count < needed ? [{ code: "too-few-rows", count, needed, unit }] : [];
  },
  word({ count, needed, unit }) {
    const noun = unit === "rows" ? "row" : "group";
    return {
      en: en`With only ${countOf(count, noun)}, every figure is mostly luck.
        Collect at least ${needed}.`,
      ja: ja`${countOf(count, noun)}しかないため、どの数値も偶然に大きく左右されます。
        少なくとも ${countOf(needed, noun)}を集めてください。`,
    };
  },
};
