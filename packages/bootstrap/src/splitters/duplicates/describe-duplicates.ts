import type { Wording } from "@bagwood/core";
import { countOf, en, figure, ja, showPercent } from "@bagwood/core/internal/messages";

/** The message of the warning `duplicate-rows`: `count` rows, the fraction `share` of all. */
export function describeDuplicates({ count, share }: { count: number; share: number }): Wording {
  const percent = figure(showPercent(share));
  return {
    en: en`Duplicates of other rows make up ${percent} of the table (${countOf(count, "row")}).
      Validation holds each out with its original, so the error applies to new rows. They still
      count in training and in the metrics: remove them if they are accidental.`,
    ja: ja`表の ${percent}（${countOf(count, "row")}）がほかの行の重複です。
      検証では元の行とまとめて取り分けるため、誤差は新しい行に当てはまります。
      学習と評価指標には重複も数えられるので、意図しないものであれば削除してください。`,
  };
}
