import type { DefaultTheme, LocaleConfig } from "vitepress";
import { contents } from "./contents.ts";

type Locale = LocaleConfig<DefaultTheme.Config>[string];

export const english: Locale = {
  label: "English",
  lang: "en",
  description: "See why a model errs, why bagging and forests help, and what to do next.",
  themeConfig: {
    ...contents("en"),
    notFound: { quote: "Check the address, or try the search." },
  },
};

export const japanese: Locale = {
  label: "日本語",
  lang: "ja",
  description: "モデルが外す理由、バギングとランダムフォレストが効く理由、次の一手がわかります。",
  themeConfig: {
    ...contents("ja"),
    outline: { label: "このページの内容" },
    docFooter: { prev: "前のページ", next: "次のページ" },
    darkModeSwitchLabel: "配色",
    lightModeSwitchTitle: "ライトモードに切り替える",
    darkModeSwitchTitle: "ダークモードに切り替える",
    sidebarMenuLabel: "メニュー",
    returnToTopLabel: "ページの先頭へ",
    langMenuLabel: "言語を切り替える",
    skipToContentLabel: "本文へ移動",
    notFound: {
      title: "ページが見つかりません",
      quote: "アドレスを確かめるか、検索をお試しください。",
      linkLabel: "ホームへ戻る",
      linkText: "ホームへ戻る",
    },
  },
};

export const japaneseSearch: DefaultTheme.LocalSearchOptions["translations"] = {
  button: { buttonText: "検索", buttonAriaLabel: "検索" },
  modal: {
    displayDetails: "詳細を表示",
    resetButtonTitle: "入力を消去",
    backButtonTitle: "検索を閉じる",
    noResultsText: "見つかりませんでした：",
    footer: {
      selectText: "開く",
      selectKeyAriaLabel: "Enter キー",
      navigateText: "移動",
      navigateUpKeyAriaLabel: "上矢印キー",
      navigateDownKeyAriaLabel: "下矢印キー",
      closeText: "閉じる",
      closeKeyAriaLabel: "Esc キー",
    },
  },
};
