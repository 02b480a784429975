import type { RunOptions, Wording } from "@bagwood/core";
import type { Content } from "@bagwood/report/internal/text";
import { topics } from "../definitions/study-commands.ts";

/** Measures one idea and explains what it found. No figure in a demo is written in advance. */
export type Demo = (options: RunOptions) => Promise<{ json: object; body: Content }>;

export type Topic = keyof typeof topics;

// The English is in the definitions, beside the names that --help lists.
const japanese: Record<Topic, string> = {
  bagging: "ブートストラップ標本で学習した木を平均する",
  decomposition: "誤差はノイズ、バイアス²、バリアンスの和",
  "ideal-aggregate": "平均で到達できる限界",
  correlation: "木を増やしても効かなくなる理由と、フォレストが効く理由",
  "out-of-bag": "テストデータなしでテスト誤差を測る",
  voting: "多数決でかえって悪くなるとき",
  "more-data": "行を増やし、木を深くすると何が変わるか",
  breiman: "Breiman (1999) の実験の再現",
  boosting: "小さな木を順に足して、バイアスを減らす",
};

export function titleOf(topic: Topic): Wording {
  return { en: topics[topic], ja: japanese[topic] };
}
