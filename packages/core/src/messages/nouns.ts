import { counted, showCount } from "./counts.ts";
import type { Wording } from "./wording.ts";

/** How Japanese counts each thing, with # for the number. */
const counters = {
  row: "# 行",
  column: "# 列",
  group: "# グループ",
  class: "# クラス",
  feature: "特徴量 # 個",
  tree: "木 # 本",
  member: "メンバー # 個",
  level: "深さ #",
  thread: "# スレッド",
  resample: "リサンプル # 回",
  "training set": "訓練データ # 組",
  "test point": "テスト点 # 個",
};

/** Counts things in both languages: "1 row", "1,200 rows", "3 classes". */
export function countOf(count: number, noun: keyof typeof counters): Wording {
  return {
    en: counted(count, noun, noun.endsWith("s") ? `${noun}es` : undefined),
    ja: counters[noun].replace("#", showCount(count)),
  };
}
