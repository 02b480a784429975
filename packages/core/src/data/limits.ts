import { showCount } from "../messages/counts.ts";
import { InputError } from "../messages/errors.ts";
import { en, ja, type Wording } from "../messages/wording.ts";

/** The largest table that Bagwood takes. Anything larger is refused with the figure. */
export const limits = {
  /** The most rows. */
  rows: 10_000_000,
  /** The most columns. */
  columns: 20_000,
  /** Rows × columns. */
  cells: 200_000_000,
  /** The most classes in a target. */
  classes: 1_000,
  /** Rows × classes, wherever rows are scored. */
  probabilities: 500_000_000,
} as const;

const words: Record<keyof typeof limits, { japaneseNoun: string; advice: Wording }> = {
  rows: {
    japaneseNoun: "行",
    advice: { en: "Use a sample of the rows.", ja: "一部の行を抜き出して使ってください。" },
  },
  columns: {
    japaneseNoun: "列",
    advice: { en: "Keep only the columns you need.", ja: "必要な列だけを残してください。" },
  },
  cells: {
    japaneseNoun: "セル",
    advice: { en: "Use fewer rows or fewer columns.", ja: "行か列を減らしてください。" },
  },
  classes: {
    japaneseNoun: "クラス",
    advice: {
      en: "Check that the target is the right column, or merge its rare classes.",
      ja: "目的変数の列が正しいか確かめるか、まれなクラスをまとめてください。",
    },
  },
  probabilities: {
    japaneseNoun: "確率",
    advice: {
      en: "Scoring holds one for each row and class. Use fewer rows, or merge rare classes.",
      ja: "評価には、行とクラスの組ごとに確率が 1 つ必要です。行を減らすか、まれなクラスをまとめてください。",
    },
  },
};

/** Refuses a count past its limit. */
export function checkLimit(what: keyof typeof limits, count: number, alternative?: Wording): void {
  if (count <= limits[what]) return;
  const [found, most] = [count, limits[what]].map(showCount);
  const { japaneseNoun, advice } = words[what];
  throw new InputError("too-large", {
    en: en`Found ${found} ${what}, but the limit is ${most}. ${advice}${alternative && [" ", alternative]}`,
    ja: ja`${japaneseNoun}の数が ${found} で、上限の ${most} を超えています。${advice}${alternative}`,
  });
}

/** Refuses a table of this shape if it is past any limit. */
export function checkSize(rowCount: number, columnCount: number): void {
  checkLimit("rows", rowCount);
  checkLimit("columns", columnCount);
  checkLimit("cells", rowCount * columnCount);
}

/** Refuses to score more rows than there is room for, when each has a probability for every class. */
export function checkScorable(
  { rowCount, classes }: { readonly rowCount: number; readonly classes: readonly unknown[] },
  alternative?: Wording,
): void {
  checkLimit("probabilities", rowCount * classes.length, alternative);
}
