import type { Estimate, Wording } from "@bagwood/core";
import type { Piece, ScoreScale } from "@bagwood/core/internal/messages";
import { countOf, en, ja, showCount } from "@bagwood/core/internal/messages";
import type { Protocol, Terms } from "@bagwood/decomposition";
import * as doc from "../document.ts";
import { knownTerms, range, type Scored, scaleFor, termNames } from "../names.ts";
import { describeTarget, taskNames } from "./summary.ts";

/** A labelled row of a table of terms. */
type TermRow = Terms & { readonly label: Piece };
type Results = readonly (Terms & Protocol & Scored)[];

const authors = { "kohavi-wolpert": "Kohavi–Wolpert", james: "James", domingos: "Domingos" };

/** Whether an estimate's interval leaves out 0. */
export function isClear({ low, high }: Estimate): boolean {
  return low > 0 || high < 0;
}

type Subject = Pick<Protocol, "task" | "definition"> & { readonly target?: string };

/** Says what was predicted and how it was scored. */
export function describeLoss({ task, target, definition }: Subject, { name }: ScoreScale): Wording {
  const subject = target === undefined ? taskNames[task] : describeTarget({ task, target });
  const author = definition && authors[definition];
  return {
    en: en`${subject}, ${name}${author && ` as ${author} split it`}`,
    ja: ja`${subject}、${name}${author && `（${author} の分解）`}`,
  };
}

/** Says in a sentence how results were measured. They may differ in their training size alone. */
export function describeProtocol(...results: readonly Protocol[]): Wording {
  const { method, replicates, testSize, periods } = results[0]!;
  const sizes = results.map(({ trainSize }) => trainSize);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const rows = least < most ? range(showCount(least), countOf(most, "row")) : countOf(most, "row");
  const [count, tests] = [replicates, testSize].map(showCount);
  if (periods) {
    const sets = showCount(method === "halves" ? replicates : replicates * periods);
    return {
      en: en`${sets} training sets of about ${rows}, each from before the period that tests it;
        ${countOf(testSize, "row")} held out, in ${periods} later periods.`,
      ja: ja`後半の ${tests} 行を ${periods} つの期間に分け、各期間より前の行から選んだ約 ${rows}の訓練データ、
        計 ${sets} 組で測りました。`,
    };
  }
  return {
    fresh: {
      en: en`${count} fresh training sets of ${rows}; ${countOf(testSize, "test point")}.`,
      ja: ja`毎回新しく生成した ${rows}の訓練データ ${count} 組と、テスト点 ${tests} 個で測りました。`,
    },
    "fixed-design": {
      en: en`${count} training sets that share ${rows} of inputs and redraw the targets;
        ${countOf(testSize, "test point")}.`,
      ja: ja`${rows}の入力を共有し、目的変数だけを生成し直した訓練データ ${count} 組と、テスト点 ${tests} 個で測りました。`,
    },
    halves: {
      en: en`${count} training sets of ${rows}, drawn as disjoint pairs; ${countOf(testSize, "row")} held out.`,
      ja: ja`重なりのない対として選んだ ${rows}の訓練データ ${count} 組と、取り分けた ${tests} 行で測りました。`,
    },
    bootstrap: {
      en: en`${count} bootstrap samples of ${rows} for each of 5 test folds; ${countOf(testSize, "row")} held out.`,
      ja: ja`5 つのテスト分割ごとに ${rows}のブートストラップ標本 ${count} 組を作り、取り分けた ${tests} 行で測りました。`,
    },
  }[method];
}

/** A row for each set of terms, which a terminal ends with a bar that stacks them. */
export function termsTable(corner: Piece, rows: readonly TermRow[], study: Scored): doc.Block {
  const { format } = scaleFor(study, rows);
  const names = termNames(study.loss);
  const columnOf = (term: Exclude<keyof Terms, "error">): doc.Column<TermRow> => [
    names[term],
    (row) => doc.measure(row[term]!, format),
    { bar: term === "biasPlusNoise" ? "bias" : term },
  ];
  return doc.table(rows, [
    [corner, ({ label }) => label],
    ...knownTerms(rows).map(columnOf),
    [names.error, ({ error }) => doc.measure(error, format)],
  ]);
}

/** Paired differences of terms, and which are more than chance. The noise cancels. */
export function changesTable(corner: Piece, rows: TermRow[], results: Results): doc.Block {
  const { format } = scaleFor(results[0]!, results);
  const names = termNames(results[0]!.loss);
  const signed = (change: Estimate): doc.Measure =>
    doc.measure(change, (value) => `${value > 0 ? "+" : ""}${format(value)}`, isClear(change));
  const terms = knownTerms(rows).slice(-2);
  return doc.table(rows, [
    [corner, ({ label }) => label],
    ...terms.map((term): doc.Column<TermRow> => [names[term], (row) => signed(row[term]!)]),
    [names.error, ({ error }) => ({ ...signed(error), bothEnds: true })],
    ["", ({ error }) => judge(error)],
  ]);
}

function judge({ low, high }: Estimate): Wording {
  if (high < 0) return { en: "better", ja: "改善" };
  if (low > 0) return { en: "worse", ja: "悪化" };
  return low === high ? { en: "same", ja: "同じ" } : { en: "unclear", ja: "不明" };
}

/** Says what the terms mean. */
export function termsNote({ bias }: Terms): doc.Block {
  return doc.note(
    {
      en: en`Variance is the error that changes with the training set, and bias what every training
          set gets wrong. No model can predict noise. The terms hold at this number of rows.`,
      ja: ja`バリアンスは訓練データが変わると変わる誤差、バイアスはどの訓練データでも同じように生じる誤差です。
          ノイズはどんなモデルでも予測できません。各項はこの行数での値です。`,
    },
    bias === null && {
      en: "On real data nothing tells bias from noise, so they are one term.",
      ja: "実データではバイアスとノイズを区別できないため、1 つの項にまとめています。",
    },
  );
}
