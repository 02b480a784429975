import type { Label } from "@bagwood/core";
import { countOf, en, ja, joined, show } from "@bagwood/core/internal/messages";
import type { Finding } from "./finding.ts";

const rare = { rowCount: 10, ofEvenShare: 0.1 };
const mostNamed = 5;

/** These classes have under 10 rows, or under a tenth of an even share. The rarest is first. */
export const rareClasses: Finding<{
  readonly code: "rare-classes";
  readonly classes: readonly { readonly label: Label; readonly rowCount: number }[];
}> = {
  detect({ summary }) {
    const present = summary.classes.filter(({ rowCount }) => rowCount > 0);
    const least = Math.max(rare.rowCount, (rare.ofEvenShare * summary.rowCount) / present.length);
    const classes = present
      .filter(({ rowCount }) => rowCount < least)
      .sort((a, b) => a.rowCount - b.rowCount);
    return classes.length > 0 ? [{ code: "rare-classes", classes }] : [];
  },
  word({ classes }) {
    const each = classes.slice(0, mostNamed).map(({ label, rowCount }) => ({
      en: en`${show(label)} (${countOf(rowCount, "row")})`,
      ja: ja`${show(label)}（${countOf(rowCount, "row")}）`,
    }));
    const named = joined(each, { en: ", ", ja: "、" });
    const others = classes.length - each.length;
    return {
      en: en`${classes.length === 1 ? "One class is" : "Some classes are"} rare:
        ${named}${others > 0 && ` and ${others} more`}. A model can miss a rare class altogether
        and still have a low error rate, so look at each class's recall.`,
      ja: ja`行数の少ないクラスがあります：${named}${others > 0 && `ほか ${others} クラス`}。
        少数クラスをすべて見逃しても誤分類率は低いままなので、クラスごとの再現率を確認してください。`,
    };
  },
};
