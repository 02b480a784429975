import { countOf, en, ja } from "@bagwood/core/internal/messages";
import type { Finding } from "./finding.ts";

/** With `time`, `count` groups have rows both before and after a cut. */
export const groupsSpanTime: Finding<{
  readonly code: "groups-span-time";
  readonly count: number;
}> = {
  detect({ data: { groups }, summary, fitted }) {
    if (!groups || summary.groupCount === null || fitted?.scoring.design.method !== "forward")
      return [];
    const spanning = fitted.scoring.design.folds.flatMap(({ train, test }) => {
      const seen = new Set(train.map((row) => groups[row]!));
      return [...test.map((row) => groups[row]!).filter((group) => seen.has(group))];
    });
    const count = new Set(spanning).size;
    return count > 0 ? [{ code: "groups-span-time", count }] : [];
  },
  word: ({ count }) => ({
    en: en`Rows are cut by time, which leaves ${countOf(count, "group")} on both sides. The figures
      hold for later rows of known groups, and may not for new groups.`,
    ja: ja`時点で区切ったため、${countOf(count, "group")}が区切りの前後にまたがっています。
      数値は既知のグループの将来についてのもので、新しいグループには当てはまらないかもしれません。`,
  }),
};
