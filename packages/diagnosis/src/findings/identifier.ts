import { findIdentifier } from "@bagwood/core/internal/data";
import { column, en, ja, option, showCount } from "@bagwood/core/internal/messages";
import type { Finding } from "./finding.ts";

/** This column names rows. If its values repeat, it probably names groups. */
export const identifier: Finding<{
  readonly code: "identifier";
  readonly column: string;
  readonly distinctCount: number;
  readonly repeats: boolean;
}> = {
  detect: ({ data, summary, time }) =>
    data.features.flatMap((feature, j) => {
      if (summary.features[j]!.isDate || feature.name === time) return [];
      const found = findIdentifier({ ...feature, values: data.columns[j]! });
      // Whoever has given groups needs no advice to give them.
      if (!found || (found.repeats && summary.groupCount !== null)) return [];
      const { distinctCount, repeats } = found;
      return [{ code: "identifier", column: feature.name, distinctCount, repeats }];
    }),
  word: ({ column: name, distinctCount, repeats }) =>
    repeats
      ? {
          en: en`Column ${column(name)} looks like an identifier whose ${showCount(distinctCount)}
            values repeat. If rows that share one belong together, the error is too hopeful for new
            ones: pass ${option("groups", name)}.`,
          ja: ja`列 ${column(name)} は、${showCount(distinctCount)} 種類の値が繰り返される識別子のようです。
            同じ値の行がひとまとまりであれば、新しい対象での誤差はもっと大きくなります。
            ${option("groups", name)} を指定してください。`,
        }
      : {
          en: en`Column ${column(name)} looks like an identifier, which says nothing about new rows.
            Leave it out with ${option("ignore", [name])}.`,
          ja: ja`列 ${column(name)} は識別子のようで、新しい行の予測には役立ちません。
            ${option("ignore", [name])} で除外してください。`,
        },
};
