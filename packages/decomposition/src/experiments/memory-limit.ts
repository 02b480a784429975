import { InputError, limits } from "@bagwood/core";
import { en, ja, option, showCount } from "@bagwood/core/internal/messages";

const japaneseNouns = { predictions: "予測", "row indices": "行番号" };

/** Throws if a run would keep more than `limits.cells` values in memory. */
export function checkMemoryLimit(
  caller: string,
  count: number,
  itemName: keyof typeof japaneseNouns,
): void {
  if (count <= limits.cells) return;
  const found = showCount(count);
  const maxCount = showCount(limits.cells);
  throw new InputError("too-large", {
    en: en`${caller} would hold ${found} ${itemName} at once, but the limit is ${maxCount}. Lower
      ${option("replicates")} or ${option("testSize")}.`,
    ja: ja`${caller} は${japaneseNouns[itemName]}を一度に ${found} 個持つことになり、上限の ${maxCount} を超えます。
      ${option("replicates")} か ${option("testSize")} を減らしてください。`,
  });
}
