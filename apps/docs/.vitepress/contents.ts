import type { DefaultTheme } from "vitepress";
import type { Language } from "./theme/language.ts";
import type { Text } from "./theme/text.ts";

const lessons: Readonly<Record<string, Text>> = {
  bagging: { en: "Bagging", ja: "バギング" },
  decomposition: { en: "Bias, variance and noise", ja: "バイアス・バリアンス・ノイズ" },
  "ideal-aggregate": { en: "The ideal aggregate", ja: "理想的な集約" },
  correlation: { en: "Correlation and forests", ja: "相関とランダムフォレスト" },
  "out-of-bag": { en: "Out of bag", ja: "Out-of-bag 誤差" },
  voting: { en: "When voting hurts", ja: "多数決が裏目に出るとき" },
  "depth-and-data": { en: "Depth and more data", ja: "木の深さとデータ量" },
  "lowering-bias": { en: "Lowering the bias", ja: "バイアスを下げる" },
};

/** The guides are in English only. In `ja/guide`, each has a Japanese title and summary. */
const guides: readonly (Text & { readonly pages: Readonly<Record<string, Text>> })[] = [
  {
    en: "Use it",
    ja: "使い方（英語）",
    pages: {
      install: { en: "Install", ja: "インストール" },
      cli: { en: "The command line", ja: "コマンドライン" },
      files: { en: "Files and limits", ja: "ファイルと上限" },
      diagnose: { en: "Read a diagnosis", ja: "診断結果の読み方" },
      where: { en: "Find where the model errs", ja: "誤差の大きい行を見つける" },
      learners: { en: "Lower the error", ja: "誤差を下げる学習器" },
      train: { en: "Train and ship a model", ja: "モデルの学習と配布" },
      tune: { en: "Tune a forest", ja: "フォレストの調整" },
      confidence: { en: "Say how sure a prediction is", ja: "予測の確かさを示す" },
      "model-files": { en: "Model files", ja: "モデルの保存形式" },
      decompose: { en: "Decompose a learner", ja: "学習器の誤差を分解する" },
      external: { en: "Diagnose your Python or R model", ja: "Python・R のモデルを診断する" },
      bootstrap: { en: "Bootstrap a statistic", ja: "統計量のブートストラップ" },
      datasets: { en: "Datasets", ja: "データセット" },
      threads: { en: "Use every core", ja: "マルチスレッド" },
      cluster: { en: "Use several machines", ja: "複数マシンでの実行" },
    },
  },
  {
    en: "Background",
    ja: "背景（英語）",
    pages: {
      migrating: { en: "Coming from Python or R", ja: "Python・R からの移行" },
      protocol: { en: "The model protocol", ja: "モデルのプロトコル" },
      trees: { en: "How trees are grown", ja: "決定木の作り方" },
      methods: { en: "Methods and sources", ja: "手法と出典" },
      benchmarks: { en: "Benchmarks", ja: "ベンチマーク" },
    },
  },
];

const titles = {
  start: { en: "Start", ja: "はじめに" },
  gettingStarted: { en: "Getting started", ja: "使ってみる" },
  diagnose: { en: "Diagnose my table", ja: "手元の表を診断" },
  lessons: { en: "Lessons", ja: "レッスン" },
  formulas: { en: "Formulas and false claims", ja: "公式とよくある誤解" },
  guides: { en: "Guides", ja: "ガイド（英語）" },
  reference: { en: "Reference", ja: "リファレンス（英語）" },
  library: { en: "Library", ja: "ライブラリ" },
  commands: { en: "Commands", ja: "コマンド" },
} satisfies Record<string, Text>;

/** The top bar and the sidebar in one language. */
export function contents(language: Language): Pick<DefaultTheme.Config, "nav" | "sidebar"> {
  const root = language === "en" ? "/" : `/${language}/`;
  const item = (title: Text, link: string) => ({ text: title[language], link });
  return {
    nav: [
      { ...item(titles.lessons, `${root}lessons/bagging`), activeMatch: "/lessons/" },
      item(titles.diagnose, `${root}diagnose`),
      { ...item(titles.guides, `${root}guide/install`), activeMatch: "/guide/" },
      { ...item(titles.reference, "/reference/"), activeMatch: "/reference/" },
    ],
    sidebar: [
      {
        text: titles.start[language],
        items: [
          item(titles.gettingStarted, `${root}getting-started`),
          item(titles.diagnose, `${root}diagnose`),
        ],
      },
      {
        text: titles.lessons[language],
        items: [
          ...Object.entries(lessons).map(([name, title], index) => ({
            text: `${index + 1}. ${title[language]}`,
            link: `${root}lessons/${name}`,
          })),
          item(titles.formulas, `${root}formulas`),
        ],
      },
      ...guides.map((group) => ({
        text: group[language],
        items: Object.entries(group.pages).map(([name, title]) =>
          item(title, `${root}guide/${name}`),
        ),
      })),
      {
        text: titles.reference[language],
        items: [item(titles.library, "/reference/"), item(titles.commands, "/reference/cli")],
      },
    ],
  };
}
