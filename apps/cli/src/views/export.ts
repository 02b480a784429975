import type { Feature, Schema, Wording } from "@bagwood/core";
import { en, ja, listed } from "@bagwood/core/internal/messages";
import { grid, paragraph, type ResultDocument } from "@bagwood/report/internal/text";

function contentOf(feature: Feature): Wording {
  if (feature.type === "categorical") {
    if (feature.personal) {
      return { en: "an index into its categories", ja: "カテゴリの中での番号" };
    }
    const levels = listed(feature.levels, 4);
    return { en: en`an index into ${levels}`, ja: ja`${levels} の中での番号` };
  }
  if (feature.localTime) {
    return {
      en: "local time, in milliseconds since 1970 (UTC plus its UTC offset)",
      ja: "現地時刻（1970 年からのミリ秒。UTC に時差を足した値）",
    };
  }
  return feature.dateFormat
    ? { en: "a time, in milliseconds", ja: "時刻（ミリ秒）" }
    : { en: "a number", ja: "数値" };
}

/** How to call an exported model. */
export function exportView({ task, features, classes }: Schema): ResultDocument {
  const outputs =
    task === "regression"
      ? { en: 'The output is "prediction".', ja: '出力は "prediction" です。' }
      : {
          en: en`The outputs are "probabilities" and "class", an index into ${listed(classes)}.`,
          ja: ja`出力は "probabilities" と "class"（${listed(classes)} の中での番号）です。`,
        };
  const columns = features.map((feature, j) => [j, feature.name, contentOf(feature)]);
  return {
    body: [
      {
        en: 'The input "features" is float64, with these columns. NaN is missing.',
        ja: '入力 "features" は float64 で、列は次のとおりです。NaN は欠損を表します。',
      },
      { ...grid(columns), most: 40 },
      paragraph(outputs, {
        en: 'The metadata entry "schema" lists all of this as JSON.',
        ja: 'メタデータの "schema" に、同じ内容が JSON で入っています。',
      }),
    ],
  };
}
