import { gather } from "@bagwood/core/internal/data";
import { sum } from "@bagwood/core/internal/math";
import { en, figure, ja, showPercent } from "@bagwood/core/internal/messages";
import { forestOf, rowsOutOfBag } from "../inquiry/forest.ts";
import type { Finding } from "./finding.ts";

/** A `share` of the rows' weight is in almost every tree's sample, so the forest is scored by folds. */
export const outOfBagGap: Finding<{ readonly code: "out-of-bag-gap"; readonly share: number }> = {
  detect({ data, fitted }) {
    if (!fitted?.scoring.learner || fitted.scoring.design.method !== "folds") return [];
    const forest = forestOf(fitted.scoring.learner, data);
    if (!forest) return [];
    const weights = data.weights ?? data.targets.map(() => 1);
    const share = 1 - sum(gather(weights, rowsOutOfBag(fitted.scoring, forest))) / sum(weights);
    return [{ code: "out-of-bag-gap", share }];
  },
  word: ({ share }) => ({
    en: en`Almost every tree is trained on ${figure(showPercent(share))} of the rows' weight, which an
      out-of-bag error would miss. These figures come from folds, which score every row.`,
    ja: ja`重みの ${figure(showPercent(share))} にあたる行はほぼすべての木の学習に使われるため、OOB 誤差には含まれません。
      ここでの数値は、すべての行を評価する交差検証によるものです。`,
  }),
};
