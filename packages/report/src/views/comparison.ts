import type { Wording } from "@bagwood/core";
import { countOf, en, ja, sentences, show } from "@bagwood/core/internal/messages";
import type { Comparison, Decomposition, PredictionDecomposition } from "@bagwood/decomposition";
import * as doc from "../document.ts";
import { labels, named, scaleFor } from "../names.ts";
import { explainChange, explainLargest } from "./explain-terms.ts";
import * as study from "./terms.ts";

/** A learner's name in a sentence. */
function mention(learner: string): Wording {
  return { en: learner, ja: ja`「${named(learner)}」` };
}

/** Each learner's terms and, if asked for, the ideal aggregate of the first. */
export function comparisonTable(comparison: Comparison, withIdeal = false): doc.Block {
  const { results, ideal } = comparison;
  const listed = withIdeal && ideal ? [...results, ideal] : results;
  const rows = listed.map((result) => ({ ...result, label: named(result.learner) }));
  return study.termsTable(labels.model, rows, comparison);
}

/** Tells the story of a comparison: each step along the learners, and who wins, if any does. */
export function explainComparison({ results, differences, loss }: Comparison): Wording {
  const between = (...pair: Decomposition[]): Comparison["differences"][number] =>
    differences.find(({ learner, baseline }) =>
      pair.every((one) => one.learner === learner || one.learner === baseline),
    )!;
  const steps = results.slice(1).map((after, i) => {
    const before = results[i]!;
    const [from, to] = [mention(before.learner), mention(after.learner)];
    const change = explainChange(before, between(before, after), loss);
    return {
      en: en`From ${from} to ${to}, ${change}.`,
      ja: ja`${from}から${to}にすると、${change}。`,
    };
  });
  const [best, next] = results.toSorted((a, b) => a.error.value - b.error.value);
  const [first, second] = [mention(best!.learner), next && mention(next.learner)];
  const won = { en: en`The winner is ${first}.`, ja: ja`最も良いのは${first}です。` };
  const tied = {
    en: en`There is no clear winner between ${first} and ${second}.`,
    ja: ja`${first}と${second}の優劣ははっきりしません。`,
  };
  const winner = next && (study.isClear(between(best!, next).error) ? won : tied);
  return sentences(...steps, winner, explainLargest(first, best!));
}

/** What `compare` or `decompose` returned. */
export function comparisonView(result: Comparison | Decomposition): doc.ResultDocument {
  const comparison =
    "results" in result ? result : { ...result, results: [result], differences: [], ideal: null };
  const { results, differences, ideal, loss } = comparison;
  const pairs = differences.map((change) => ({
    ...change,
    label: [named(change.learner), " − ", named(change.baseline)],
  }));
  const isVote = loss === "zero-one";
  return {
    title: { en: "Bias, variance and noise", ja: "バイアス・バリアンス・ノイズ" },
    headline: study.describeLoss(comparison, scaleFor(comparison, results)),
    conclusion: explainComparison(comparison),
    warnings: results.flatMap(({ warnings }) => warnings),
    body: [
      study.describeProtocol(comparison),
      doc.picture(["termsFigure", comparison]),
      comparisonTable(comparison, true),
      ideal && {
        en: en`The ideal aggregate ${isVote ? "is a vote of" : "averages"} ${show(ideal.of)} over
            endless training sets, which bagging imitates with only one.`,
        ja: ja`理想的な集約とは、無限に多くの訓練データで学習した${mention(ideal.of)}の${isVote ? "多数決" : "平均"}です。
            バギングは 1 組の訓練データでこれを模倣します。`,
      },
      study.termsNote(results[0]!),
      pairs.length > 0 &&
        doc.section(
          { en: "Are the differences real?", ja: "差は確かか" },
          doc.lead({
            en: "Differences, on the same training sets and test points",
            ja: "同じ訓練データとテスト点での差",
          }),
          study.changesTable(labels.model, pairs, results),
          doc.note({
            en: "These intervals are the ones to judge by. A difference in bold is clearly not 0.",
            ja: "優劣はこの区間で判断します。太字は 0 でないと言える差です。",
          }),
        ),
    ],
  };
}

type Given = PredictionDecomposition & { readonly target?: string };

/** What `decomposePredictions` returned. */
export function predictionsView(terms: Given): doc.ResultDocument {
  const sets = countOf(terms.replicates, "training set");
  const points = countOf(terms.testSize, "test point");
  return {
    warnings: terms.warnings,
    headline: study.describeLoss(terms, scaleFor(terms, [terms])),
    conclusion: explainLargest({ en: "these predictions", ja: "この予測" }, terms),
    body: [
      {
        en: en`The predictions of ${sets} at ${points}. The intervals hold if the training sets were independent.`,
        ja: ja`${sets}の、${points}での予測です。区間は、訓練データが互いに独立であることを前提にしています。`,
      },
      study.termsTable("", [{ ...terms, label: named("predictions") }], terms),
    ],
  };
}
