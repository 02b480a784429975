import { showCount } from "@bagwood/core/internal/messages";
import type { Protocol, Terms } from "@bagwood/decomposition";
import { termColours } from "@bagwood/report";
import { termNames } from "@bagwood/report/internal";
import type { Reading } from "../live/definition.ts";
import type { Text } from "../text.ts";

export const words = {
  ...termNames("squared"),
  tree: { en: "One tree", ja: "決定木1本" },
  bagging: { en: "Bagging", ja: "バギング" },
  treeError: { en: "error of one tree", ja: "決定木1本の誤差" },
  baggingError: { en: "error of bagging", ja: "バギングの誤差" },
  voteError: { en: "error of the vote", ja: "多数決の誤差" },
  trees: { en: "number of trees B", ja: "木の本数 B" },
  whiskers: {
    en: "The line under a bar is the 95% interval of its total.",
    ja: "棒の下の線は、合計の95%区間です。",
  },
} satisfies Record<string, Text>;

/** Each of some terms in its colour, for each of some results, which may say whose they are. */
export function termReadings(
  terms: readonly (keyof Terms)[],
  ...results: [Terms, Text?][]
): Reading[] {
  return terms.flatMap((term) => {
    const [label, colour] = [words[term], term === "error" ? "currentColor" : termColours[term]];
    return results.map(([result, detail]) => ({ label, detail, value: result[term]!, colour }));
  });
}

/** Says how a decomposition was measured. */
export function protocol({ replicates, trainSize, testSize }: Protocol): Text {
  const [sets, rows, points] = [replicates, trainSize, testSize].map(showCount);
  return {
    en: `${sets} fresh training sets of ${rows} rows, tested at ${points} points.`,
    ja: `${rows}行の訓練データを${sets}組生成し、${points}点で評価しています。`,
  };
}

/** Puts sentences together. */
export function sentences(...parts: readonly Text[]): Text {
  return { en: parts.map(({ en }) => en).join(" "), ja: parts.map(({ ja }) => ja).join("") };
}

/** Writes the library's options as the command line's flags. No limit is no flag. */
export function flags(options: Readonly<Record<string, number | string>>): string {
  return Object.entries(options)
    .filter(([, value]) => value !== Infinity)
    .map(([name, value]) => `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()} ${value}`)
    .join(" ");
}
