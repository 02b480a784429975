import { column, en, ja } from "@bagwood/core/internal/messages";
import type { Finding } from "./finding.ts";

/** The target, `column`, is the same in every row. */
export const constantTarget: Finding<{
  readonly code: "constant-target";
  readonly column: string;
}> = {
  detect: ({ data: { target, targets } }) =>
    targets.every((one) => one === targets[0]) ? [{ code: "constant-target", column: target }] : [],
  word: ({ column: name }) => ({
    en: en`The target ${column(name)} is the same in every row, so there is nothing to learn.`,
    ja: ja`目的変数 ${column(name)} がすべての行で同じ値のため、学習できることがありません。`,
  }),
};

/** This column is the same in every row. */
export const constantColumn: Finding<{
  readonly code: "constant-column";
  readonly column: string;
}> = {
  detect: ({ summary: { features, rowCount } }) =>
    features
      // One value and some gaps is not constant: a tree can split on the gaps.
      .filter((one) => one.distinctCount + Number(one.missingCount > 0) === 1 && rowCount > 1)
      .map(({ name }) => ({ code: "constant-column", column: name })),
  word: ({ column: name }) => ({
    en: en`Column ${column(name)} is the same in every row, so the model cannot use it.`,
    ja: ja`列 ${column(name)} はすべての行で同じ値のため、モデルには使えません。`,
  }),
};
