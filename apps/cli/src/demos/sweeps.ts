// Demos that turn one setting, and watch bias and variance move.
import { resamples } from "@bagwood/bootstrap";
import { en, ja } from "@bagwood/core/internal/messages";
import { friedman1 } from "@bagwood/datasets";
import { compare, sweep } from "@bagwood/decomposition";
import { bagging, boosting, randomForest } from "@bagwood/ensemble";
import * as doc from "@bagwood/report/internal/text";
import { decisionTree } from "@bagwood/tree";
import type { Demo } from "./demo.ts";

export const baggingDemo: Demo = async (options) => {
  const samples = [...resamples([..."ABCDEFGHIJ"], { count: 3, seed: options.seed })];
  const steps = { vary: "nEstimators", values: [1, 2, 5, 10, 25, 100], replicates: 50 };
  const result = await sweep(bagging(decisionTree()), friedman1(), { ...options, ...steps });
  const leaves = { en: "leaves out ", ja: "選ばれなかった行：" };
  const drawn = samples.map((it) => [it.sample.join(" "), [leaves, it.leftOut.join(" ")]]);
  return {
    json: result,
    body: [
      {
        en: "A bootstrap sample draws n rows from n, with replacement. From ten rows, A to J:",
        ja: "ブートストラップ標本は、n 行から重複を許して n 行を選んだものです。A から J の 10 行で試します。",
      },
      doc.grid(drawn),
      {
        en: en`Bagging grows a tree on each sample, and averages their predictions. Here it learns
          friedman1 from ${doc.describeProtocol(...result.results)}`,
        ja: ja`バギングは標本ごとに木を育て、その予測を平均します。ここでは friedman1 を学習し、${doc.describeProtocol(...result.results)}`,
      },
      doc.sweepTable(result),
      doc.paragraph(doc.explainSweep(result), {
        en: en`Every member has the same bias, and so has their mean: the
          number of members moves only the variance.`,
        ja: "どのメンバーもバイアスは同じで、その平均も同じです。メンバーの数で変わるのはバリアンスだけです。",
      }),
    ],
  };
};

export const moreDataDemo: Demo = async (options) => {
  const along = (vary: string, values: number[]): ReturnType<typeof sweep<number>> =>
    sweep(decisionTree(), friedman1(), { ...options, vary, values, replicates: 50 });
  const size = await along("trainSize", [50, 200, 1000, 5000]);
  const depth = await along("maxDepth", [1, 2, 4, 6, 8, 16]);
  return {
    json: { size, depth },
    body: [
      {
        en: "A fully grown tree learns friedman1 from 50 training sets of each size.",
        ja: "最後まで育てた木に、行数ごとに 50 組の訓練データで friedman1 を学習させます。",
      },
      doc.sweepTable(size),
      doc.paragraph(doc.describeTrend(size), {
        en: en`More rows steady a tree and let it grow finer, but they never touch
          the noise. With the rows fixed at 200, depth can only trade one term against the other:`,
        ja: ja`行が増えると木は安定し、より細かく育ちますが、ノイズは変わりません。
          200 行に固定すると、深さを変えても、一方の項が減れば他方が増えるだけです。`,
      }),
      doc.sweepTable(depth),
      doc.explainSweep(depth),
    ],
  };
};

export const boostingDemo: Demo = async (options) => {
  const protocol = { ...options, trainSize: 200, replicates: 20, testSize: 1000 };
  const plain = boosting({ growth: "greedy", maxDepth: 3, learningRate: 0.1, refit: true });
  const steps = { vary: "nEstimators", values: [1, 3, 10, 30, 100, 300] };
  const rounds = await sweep(plain, friedman1(), { ...protocol, ...steps });
  const comparison = await compare([randomForest(), boosting()], friedman1(), protocol);
  return {
    json: { rounds, comparison },
    body: [
      {
        en: en`Bagging averages deep trees, to remove their variance. Boosting works from the other
          end: it adds shallow trees one at a time, each fitted to what the others still get wrong.
          Here trees of depth 3 learn friedman1 from 20 training sets of 200 rows.`,
        ja: ja`バギングは深い木を平均してバリアンスを取り除きます。ブースティングは逆に、浅い木を 1 本ずつ足し、
          それまでの木に残った誤差を学習させます。ここでは深さ 3 の木で、200 行の訓練データ 20 組から
          friedman1 を学習します。`,
      },
      doc.sweepTable(rounds),
      doc.explainSweep(rounds),
      {
        en: en`By default Bagwood uses both ideas. It boosts on each of five folds, stops when the rows
          that they left out no longer improve, and averages the five.`,
        ja: ja`Bagwood の既定の設定は、両方の考え方を使います。5 つの分割のそれぞれでブースティングを行い、
          取り分けた行の誤差が下がらなくなったら止めて、5 つを平均します。`,
      },
      doc.comparisonTable(comparison),
      doc.explainComparison(comparison),
    ],
  };
};
