import { type Dataset, fromMatrix, type RunOptions } from "@bagwood/core";
import { en, ja, type Piece, showPercent } from "@bagwood/core/internal/messages";
import { twonorm } from "@bagwood/datasets";
import { bagging, evaluate } from "@bagwood/ensemble";
import * as doc from "@bagwood/report/internal/text";
import { decisionTree } from "@bagwood/tree";
import type { Demo } from "./demo.ts";

type Errors = Readonly<Record<"stump" | "majority", number>>;

/** Class 1 is "any of four switches is on", and a stump can watch only one switch. */
function switches(): Dataset {
  const on = [0, 0, 1, 1, 2, 2, 3, 3, ...new Array<number>(12).fill(-1)];
  const x = on.map((which) => [0, 1, 2, 3].map((j) => Number(j === which)));
  const y = on.map((which) => Number(which >= 0));
  return fromMatrix(x, y, { task: "classification" });
}

async function measure(train: Dataset, test: Dataset, options: RunOptions): Promise<Errors> {
  const stump = decisionTree({ maxDepth: 1 });
  const vote = bagging(stump, { nEstimators: 1001, voting: "majority", outOfBag: false });
  return {
    stump: evaluate(await stump.fit(train, options), test).error,
    majority: evaluate(await vote.fit(train, options), test).error,
  };
}

/** Both errors, and then a paragraph that starts by comparing them. */
function outcome({ stump, majority }: Errors, sequel: Piece): doc.Content {
  const [from, to] = [stump, majority].map((error) => showPercent(error, 1));
  const change = {
    en: `The vote takes the error from ${from} to ${to}.`,
    ja: `多数決で、誤差は ${from} から ${to} になります。`,
  };
  const lines = [
    [{ en: "one stump", ja: "切り株 1 本" }, doc.percent(stump, 1)],
    [
      { en: "majority of 1,001 bagged stumps", ja: "バギングした切り株 1,001 本の多数決" },
      doc.percent(majority, 1),
    ],
  ];
  return [doc.grid(lines, { bar: true }), doc.paragraph(change, sequel)];
}

export const votingDemo: Demo = async (options) => {
  const draw = (count: number, purpose: string): Dataset =>
    twonorm().draw(count, { seed: `${options.seed ?? 0}/${purpose}` });
  const helps = await measure(draw(300, "train"), draw(5000, "test"), options);
  const hurts = await measure(switches(), switches(), options);
  return {
    json: { helps, hurts },
    body: [
      {
        en: en`A vote turns the most frequent prediction into the only one. That helps wherever the members
          are usually right. A stump is a tree with one split; here it learns twonorm from 300 rows:`,
        ja: ja`多数決は、最も多い予測を唯一の予測にします。メンバーがたいてい正しい場所では、これが効きます。
          切り株とは分割が 1 つだけの木で、ここでは 300 行から twonorm を学習します。`,
      },
      outcome(helps, {
        en: en`Now take a world of 20 rows and four switches. Each switch is on, alone,
          in two rows, whose class is 1. In the other twelve all are off, and the class is 0.`,
        ja: ja`次に、20 行と 4 つのスイッチだけの世界を考えます。各スイッチは 2 行で単独でオンになり、
          その行のクラスは 1 です。残りの 12 行ではすべてオフで、クラスは 0 です。`,
      }),
      outcome(hurts, {
        en: en`A stump watches one switch, and finds its two rows. But any row of class 1
          is found by only about a quarter of the stumps, so it is outvoted. Where members are usually
          wrong, their majority always is.`,
        ja: ja`切り株はスイッチを 1 つだけ見て、その 2 行を当てます。しかしクラス 1 のどの行も、
          当てる切り株は約 4 分の 1 しかないため、多数決で負けます。メンバーがたいてい間違える場所では、多数決は必ず間違えます。`,
      }),
    ],
  };
};
