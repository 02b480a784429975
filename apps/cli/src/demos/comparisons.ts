// Demos that set one tree beside ensembles of them.
import type { Learner, RunOptions, Source } from "@bagwood/core";
import { countOf, en, ja, type Piece, showPercent } from "@bagwood/core/internal/messages";
import { friedman1, friedman2, friedman3, peak20 } from "@bagwood/datasets";
import { type Comparison, compare } from "@bagwood/decomposition";
import { bagging, iteratedBagging, randomForest } from "@bagwood/ensemble";
import * as doc from "@bagwood/report/internal/text";
import { decisionTree } from "@bagwood/tree";
import { topics } from "../definitions/study-commands.ts";
import { type Demo, type Topic, titleOf } from "./demo.ts";

/** One tree, 50 bagged trees, and a forest of 50 whose splits see a third of the features. */
function threeLearners(): Learner[] {
  const forest = randomForest({ nEstimators: 50, maxFeatures: { fraction: 1 / 3 } });
  return [decisionTree(), bagging(decisionTree(), { nEstimators: 50 }), forest];
}

type Study = Comparison & { source: string };

/** Compares learners on each problem in turn, over 30 training sets. */
async function compareOn(all: Source[], learners: Learner[], run: RunOptions): Promise<Study[]> {
  const studies = [];
  for (const source of all) {
    const trainSize = source.name === "peak20" ? 400 : 200;
    const protocol = { ...run, trainSize, replicates: 30, testSize: 2000 };
    studies.push({ source: source.name, ...(await compare(learners, source, protocol)) });
  }
  return studies;
}

export const overviewDemo: Demo = async (options) => {
  const titles = [
    {
      en: "friedman1: a smooth function of 5 of 10 inputs, with noise",
      ja: "friedman1：入力 10 個のうち 5 個の滑らかな関数（ノイズあり）",
    },
    {
      en: "peak20: one peak in 20 dimensions, without noise",
      ja: "peak20：20 次元の 1 つの山（ノイズなし）",
    },
  ];
  const studies = await compareOn([friedman1(), peak20()], threeLearners(), options);
  const further = [
    ...Object.keys(topics).map((name) => [`bagwood demo ${name}`, titleOf(name as Topic)]),
    [
      "bagwood diagnose data.csv",
      {
        en: "What would lower the error on your own table",
        ja: "手元の表で、誤差を下げる方法を調べる",
      },
    ],
  ];
  return {
    json: { studies },
    body: [
      {
        en: en`A model's error has three parts. Noise is what nothing can predict. Bias is what the model
          gets wrong whichever rows it is trained on. Variance is what changes with those rows. Bagging
          averages 50 trees, each grown on a resample of the rows. A forest does too, but lets each split
          see only a random third of the features.`,
        ja: ja`モデルの誤差は 3 つに分けられます。ノイズは何をしても予測できない分、バイアスはどの行で学習しても外れる分、
          バリアンスは学習した行によって変わる分です。バギングは、行をリサンプルして育てた木 50 本を平均します。
          フォレストも同じですが、各分割では無作為に選んだ 3 分の 1 の特徴量だけを使います。`,
      },
      studies.map((study, i) =>
        doc.section(
          titles[i],
          doc.describeProtocol(study),
          doc.comparisonTable(study),
          doc.explainComparison(study),
        ),
      ),
      doc.section({ en: "Go further", ja: "さらに詳しく" }, doc.grid(further)),
    ],
  };
};

export const idealAggregateDemo: Demo = async (options) => {
  const comparison = await compare(threeLearners().slice(0, 2), friedman1(), options);
  const tree = comparison.results[0]!;
  const change = comparison.differences[0]!;
  const share = showPercent(-change.error.value / tree.variance.value, 0);
  const moves = doc.explainChange(tree, change, comparison.loss);
  return {
    json: comparison,
    body: [
      {
        en: en`With endless fresh training sets, one could grow a tree on each and average them all. That
          ideal aggregate has the tree's bias and no variance. Bagging has one training set, and imitates
          the others by resampling it.`,
        ja: ja`新しい訓練データが無限にあれば、それぞれで木を育ててすべて平均できます。この理想的な集約は、
          バイアスが木と同じで、バリアンスがありません。バギングは 1 組の訓練データをリサンプルして、これを模倣します。`,
      },
      doc.paragraph([
        { en: "On friedman1: ", ja: "friedman1 について、" },
        doc.describeProtocol(comparison),
      ]),
      doc.comparisonTable(comparison, true),
      {
        en: en`Bagging 50 trees gains ${share} of what the ideal would: ${moves}. It falls short because
          its samples all come from the same rows, and each holds only about 63% of them.`,
        ja: ja`木 50 本のバギングで、理想の ${share} の効果が得られます。${moves}。
          理想に届かないのは、どの標本も同じ行から選ばれ、しかもその約 63% しか含まないからです。`,
      },
    ],
  };
};

export const breimanDemo: Demo = async (options) => {
  const problems = [friedman1(), friedman2(), friedman3(), peak20()];
  const iterated = iteratedBagging().with({ nEstimators: 50 });
  const studies = await compareOn(problems, [...threeLearners(), iterated], options);
  const removed = studies.map(
    ({ results: [tree, bagged] }) => 1 - bagged!.variance.value / tree!.variance.value,
  );
  const where = (name: string, verdict: "beats" | "loses"): Piece => {
    const clear = studies.filter(({ differences }) => {
      const { error } = differences.find((it) => it.learner === name && it.baseline === "bagging")!;
      return verdict === "beats" ? error.high < 0 : error.low > 0;
    });
    return clear.map(({ source }) => source).join(", ") || { en: "none", ja: "なし" };
  };
  const headOf = (study: Study): Piece => [study.source, ", ", countOf(study.trainSize, "row")];
  const ends = [Math.min(...removed), Math.max(...removed)].map((end) => showPercent(end, 0));
  const share = doc.range(ends[0], ends[1]);
  return {
    json: { studies },
    body: [
      {
        en: en`In "Using adaptive bagging to debias regressions", Breiman split the error of trees on
          synthetic problems, before and after bagging. This runs that experiment again, with 30 training
          sets and 50 trees, and adds a forest. The figures are measured now, and are not his.`,
        ja: ja`Breiman は "Using adaptive bagging to debias regressions" で、人工の問題での木の誤差をバギングの前後で分解しました。
          その実験を、訓練データ 30 組と木 50 本でやり直し、フォレストも加えます。数値はいま測ったもので、論文のものではありません。`,
      },
      studies.map((study) => doc.section(headOf(study), doc.comparisonTable(study))),
      {
        en: en`Bagging removes ${share} of a tree's variance, and what remains is mostly bias and noise.
          The forest clearly beats bagging on ${where("forest", "beats")}, and clearly loses on ${where("forest", "loses")}.`,
        ja: ja`バギングは木のバリアンスの ${share} を取り除き、残るのは主にバイアスとノイズです。
          フォレストがバギングにはっきり勝つ問題は ${where("forest", "beats")}、はっきり負ける問題は ${where("forest", "loses")} です。`,
      },
      {
        en: en`Iterated bagging is his remedy for that bias: each stage bags what the stages before it
          got wrong out of bag. It clearly beats bagging on ${where(iterated.name, "beats")}, and clearly
          loses on ${where(iterated.name, "loses")}. Where a second stage does not help, it keeps only the first.`,
        ja: ja`反復バギングは、そのバイアスに対する Breiman の処方です。各段が、それまでの段の OOB 残差をバギングで学習します。
          バギングにはっきり勝つ問題は ${where(iterated.name, "beats")}、はっきり負ける問題は ${where(iterated.name, "loses")} です。
          2 段目が役に立たなければ、1 段目だけを残します。`,
      },
    ],
  };
};
