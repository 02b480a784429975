// Demos that test a formula against what is measured.
import { resamples } from "@bagwood/bootstrap";
import { mean } from "@bagwood/core/internal/math";
import { en, formatFor, ja, type Piece, showPercent } from "@bagwood/core/internal/messages";
import { friedman1 } from "@bagwood/datasets";
import { correlation, decompose } from "@bagwood/decomposition";
import { evaluate, randomForest } from "@bagwood/ensemble";
import * as doc from "@bagwood/report/internal/text";
import { decisionTree } from "@bagwood/tree";
import type { Demo } from "./demo.ts";

export const decompositionDemo: Demo = async (options) => {
  const protocol = { ...options, replicates: 300, crossTerms: true };
  const result = await decompose(decisionTree(), friedman1(), protocol);
  const { measuredError, measuredNoise, varianceCross, biasCross } = result.crossTerms!;
  const names = doc.termNames(result.loss);
  const cross = { en: "cross term", ja: "交差項" };
  const format = formatFor([1]);
  const sum = doc.grid([
    [["  ", names.variance], "(h − h̄)²", doc.measure(result.variance, format)],
    [["+ ", names.bias], "(h̄ − f)²", doc.measure(result.bias!, format)],
    [["+ ", names.noise], "(f − y)²", doc.measure(measuredNoise, format)],
    [["+ ", cross], "2(h − h̄)(h̄ − y)", doc.measure(varianceCross, format)],
    [["+ ", cross], "2(h̄ − f)(f − y)", doc.measure(biasCross, format)],
    [
      { en: "= measured error", ja: "= 実測の誤差" },
      "(h − y)²",
      doc.measure(measuredError, format),
    ],
  ]);
  const outcome =
    doc.isClear(varianceCross) || doc.isClear(biasCross)
      ? {
          en: "A cross term's interval just misses 0, as one in twenty does by chance: try another --seed.",
          ja: "交差項の区間がわずかに 0 を外れましたが、20 回に 1 回は偶然そうなります。別の --seed で試してください。",
        }
      : {
          en: "Both cross terms are 0 within their intervals, so the three squares account for the error.",
          ja: "交差項はどちらも区間の範囲で 0 なので、誤差は 3 つの二乗で説明できます。",
        };
  const subject = { en: "a fully grown tree", ja: "最後まで育てた木" };
  return {
    json: result,
    body: [
      {
        en: en`Let h be a fitted tree, h̄ its mean over training sets, f the truth and y a noisy target.
          Squaring h − y = (h − h̄) + (h̄ − f) + (f − y) gives three squares and two cross terms, and the
          theorem says that the cross terms average to 0.`,
        ja: ja`学習した木を h、訓練データについてのその平均を h̄、真の値を f、ノイズを含む目的変数を y とします。
          h − y = (h − h̄) + (h̄ − f) + (f − y) を二乗すると、3 つの二乗と 2 つの交差項が現れます。定理によれば、交差項の平均は 0 です。`,
      },
      {
        en: en`To test that, each tree is scored on fresh noisy targets of friedman1: ${doc.describeProtocol(result)}`,
        ja: ja`これを確かめるため、friedman1 の目的変数を木ごとに生成し直して評価します。${doc.describeProtocol(result)}`,
      },
      sum,
      doc.paragraph(outcome, doc.explainLargest(subject, result)),
    ],
  };
};

export const correlationDemo: Demo = async (options) => {
  const results = [];
  for (const maxFeatures of [10, 5, 3, 1]) {
    const forest = randomForest({ maxFeatures, nEstimators: 50 });
    const result = await correlation(forest, friedman1(), { ...options, replicates: 40 });
    results.push({ maxFeatures, ...result });
  }
  const [all, one] = [results[0]!, results.at(-1)!];
  const [ratio, size] = [formatFor([1]), formatFor([all.memberVariance.value])];
  const move = (term: "rho" | "bias", format: typeof size): Piece => {
    const [from, to] = [all[term]!.value, one[term]!.value];
    return {
      en: `${to < from ? "falls" : "rises"} from ${format(from)} to ${format(to)}`,
      ja: `${format(from)} から ${format(to)} に${to < from ? "下が" : "上が"}り`,
    };
  };
  return {
    json: { results },
    body: [
      {
        en: en`Trees grown on the same rows err alike. If each has variance σ², and two correlate by ρ,
          the mean of B has variance ρσ² + (1 − ρ)σ²/B. For bagged trees on friedman1: ${doc.describeProtocol(all)}`,
        ja: ja`同じ行から育てた木は、似た間違い方をします。1 本のバリアンスを σ²、2 本の相関を ρ とすると、
          B 本の平均のバリアンスは ρσ² + (1 − ρ)σ²/B です。friedman1 でバギングした木を、${doc.describeProtocol(all)}`,
      },
      doc.lawTable(all),
      doc.paragraph(doc.explainCorrelation(all), {
        en: "A forest sees to that, by drawing the features afresh at every split:",
        ja: "フォレストは、分割のたびに候補の特徴量を選び直して相関を弱めます。",
      }),
      doc.table(results, [
        [{ en: "features a split", ja: "候補の特徴量の数" }, ({ maxFeatures }) => maxFeatures],
        ["ρ", ({ rho }) => doc.measure(rho, ratio)],
        ["σ²", ({ memberVariance }) => doc.measure(memberVariance, size)],
        ["ρσ²", ({ floor }) => doc.measure(floor, size)],
        [doc.termNames("squared").bias, ({ bias }) => doc.measure(bias!, size)],
      ]),
      {
        en: en`From all ten features to one, ρ ${move("rho", ratio)}, while bias² ${move("bias", size)}.
          Whether that trade pays depends on the problem.`,
        ja: ja`候補を 10 個すべてから 1 個に減らすと、ρ は ${move("rho", ratio)}、バイアス² は ${move("bias", size)}ます。
          差し引きで得になるかは、問題によります。`,
      },
    ],
  };
};

export const outOfBagDemo: Demo = async (options) => {
  const { seed = 0 } = options;
  const shares = [5, 20, 1000].map((rowCount) => {
    const samples = resamples(new Float64Array(rowCount), { count: 2000, seed });
    const measured = mean(Array.from(samples, ({ leftOut }) => leftOut.length / rowCount));
    return { rowCount, measured, expected: (1 - 1 / rowCount) ** rowCount };
  });
  const rows = friedman1().draw(2000, { seed: `${seed}/train` });
  const model = await randomForest({ nEstimators: 200 }).fit(rows, options);
  const errors = {
    training: evaluate(model, rows).error,
    outOfBag: model.outOfBag.error,
    test: evaluate(model, friedman1().draw(20_000, { seed: `${seed}/test` })).error,
  };
  const format = formatFor([errors.test], 3);
  const lines = [
    [{ en: "on its training rows", ja: "学習に使った行" }, doc.measure(errors.training, format)],
    [
      { en: "on the same rows, out of bag", ja: "同じ行を OOB で" },
      doc.measure(errors.outOfBag, format),
    ],
    [{ en: "on 20,000 new rows", ja: "新しい 20,000 行" }, doc.measure(errors.test, format)],
  ];
  const shown = showPercent(errors.training / errors.test, 0);
  const gap = showPercent(Math.abs(errors.outOfBag / errors.test - 1), 1);
  return {
    json: { shares, errors },
    body: [
      {
        en: "A bootstrap sample misses a given row with probability (1 − 1/n)ⁿ, which tends to 1/e. Over 2,000 samples:",
        ja: "ある行がブートストラップ標本に入らない確率は (1 − 1/n)ⁿ で、1/e に近づきます。2,000 個の標本で確かめます。",
      },
      doc.table(shares, [
        [{ en: "rows n", ja: "行数 n" }, ({ rowCount }) => rowCount],
        ["(1 − 1/n)ⁿ", ({ expected }) => doc.percent(expected, 1)],
        [{ en: "left out", ja: "入らなかった割合" }, ({ measured }) => doc.percent(measured, 1)],
      ]),
      {
        en: en`So each row can be predicted by the trees that never saw it. Here is the mean squared error
          of a forest of 200 trees, grown on 2,000 rows of friedman1:`,
        ja: ja`つまり、どの行も、その行を見ていない木で予測できます。
          次は、friedman1 の 2,000 行で育てた木 200 本のフォレストの平均二乗誤差です。`,
      },
      doc.grid(lines, { bar: true }),
      {
        en: en`The training rows show only ${shown} of the error on new rows. The out-of-bag error is off
          by ${gap}, with no row set aside.`,
        ja: ja`学習に使った行での誤差は、新しい行での誤差の ${shown} しかありません。
          OOB 誤差なら、行を取り分けなくても、ずれは ${gap} です。`,
      },
    ],
  };
};
