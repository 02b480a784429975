import type { Wording } from "@bagwood/core";
import {
  countOf,
  en,
  formatFor,
  ja,
  sentences,
  showPercent,
} from "@bagwood/core/internal/messages";
import type { Correlation, LawPoint } from "@bagwood/decomposition";
import * as doc from "../document.ts";
import { labels, named, scaleFor, withCommas } from "../names.ts";
import { describeLoss, describeProtocol, termsNote } from "./terms.ts";

/** The variance law beside what was measured, for each number of members. */
export function lawTable(result: Correlation): doc.Block {
  const { format } = scaleFor(result, [result.memberVariance.value]);
  const rows: Partial<LawPoint>[] = [...result.curve, { law: result.floor }];
  return doc.table(rows, [
    [labels.members, ({ nEstimators }) => nEstimators ?? "∞"],
    [
      { en: "diversity", ja: "多様性" },
      ({ diversity }) => diversity && doc.measure(diversity.value, format),
    ],
    ["ρσ² + (1 − ρ)σ²/B", ({ law }) => doc.measure(law!.value, format), { bar: true }],
    [
      { en: "measured variance", ja: "実測のバリアンス" },
      ({ measured }) => measured && doc.measure(measured, format),
    ],
    [
      { en: "difference", ja: "差" },
      ({ gap }) => gap && doc.measure(gap, format),
      { detail: true },
    ],
  ]);
}

/** Says whether more members, or less alike ones, would lower the variance. */
export function explainCorrelation(result: Correlation): Wording {
  const { remainingShare, removableShare, nEstimators } = result;
  const members = countOf(nEstimators, "member");
  const [left, removable] = [showPercent(remainingShare, 1), showPercent(removableShare, 0)];
  return sentences(
    {
      en: en`Averaging ${members} leaves ${left} of one member's variance.`,
      ja: ja`${members}を平均すると、バリアンスは 1 個のときの ${left} になります。`,
    },
    removableShare > 0.25
      ? {
          en: `More members would still remove ${removable} of what is left.`,
          ja: `メンバーを増やせば、残りの ${removable} をさらに減らせます。`,
        }
      : {
          en: en`More members could remove only ${removable} of what is left: the rest is ρσ², which
            falls when members are less alike.`,
          ja: `メンバーを増やしても、減らせるのは残りの ${removable} だけです。あとは ρσ² で、メンバーどうしの相関を弱めると下がります。`,
        },
  );
}

const meaningOfRho = {
  en: "the correlation of two members, across training sets",
  ja: "訓練データを変えたときの、2 つのメンバーの相関",
};

/** What `correlation` returned. */
export function correlationView(result: Correlation): doc.ResultDocument {
  const { learner, rho, memberVariance, floor, warnings } = result;
  const scale = scaleFor(result, [memberVariance.value]);
  return {
    title: { en: "How alike are the members?", ja: "メンバーどうしはどれだけ似ているか" },
    headline: withCommas(named(learner), describeLoss(result, scale)),
    conclusion: explainCorrelation(result),
    warnings,
    body: [
      describeProtocol(result),
      doc.grid([
        ["ρ", doc.measure(rho, formatFor([1])), meaningOfRho],
        [
          "σ²",
          doc.measure(memberVariance, scale.format),
          { en: "the variance of one member", ja: "メンバー 1 個のバリアンス" },
        ],
        [
          "ρσ²",
          doc.measure(floor, scale.format),
          {
            en: "the variance that no number of members removes",
            ja: "メンバーをいくら増やしても残るバリアンス",
          },
        ],
      ]),
      doc.picture(["varianceLawFigure", result]),
      lawTable(result),
      {
        en: "Diversity is how much less the members err together than alone.",
        ja: "多様性は、メンバー単独の誤差が、平均することでどれだけ減るかを表します。",
      },
      doc.note({
        en: en`More members remove only the shaded part. The law is fitted to all the members, so the
          last one measured agrees by construction.`,
        ja: "メンバーを増やして消えるのは色の付いた部分だけです。公式の値はすべてのメンバーから推定しているため、最後の実測値とは必ず一致します。",
      }),
      doc.appendix(
        { en: "The ensemble's error", ja: "アンサンブルの誤差" },
        doc.picture(["termsFigure", result]),
        termsNote(result),
      ),
    ],
  };
}
