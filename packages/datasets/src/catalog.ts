import {
  type Dataset,
  InputError,
  type Source,
  type Table,
  type Task,
  type Wording,
} from "@bagwood/core";
import { en, ja, show, suggestion } from "@bagwood/core/internal/messages";
import { parseTable } from "./bundled-table.ts";
import { csv as breastCancerCsv } from "./csv/breast-cancer.ts";
import { csv as diabetesCsv } from "./csv/diabetes.ts";
import { csv as irisCsv } from "./csv/iris.ts";
import { csv as penguinsCsv } from "./csv/penguins.ts";
import { csv as wineCsv } from "./csv/wine.ts";
import { ringnorm, threenorm, twonorm } from "./normal-sources.ts";
import {
  bumps,
  friedman1,
  friedman2,
  friedman3,
  linear,
  type NoiseOptions,
  peak20,
} from "./regression-sources.ts";
import { breastCancer } from "./tables/breast-cancer.ts";
import { diabetes } from "./tables/diabetes.ts";
import { iris } from "./tables/iris.ts";
import { penguins } from "./tables/penguins.ts";
import { wine } from "./tables/wine.ts";
import { waveform } from "./waveform.ts";

interface EntryMetadata {
  /** Its name on the command line. */
  readonly name: string;
  /** Regression or classification. */
  readonly task: Task;
  /** A one-line description in English. */
  readonly description: string;
  /** The description in each language. */
  readonly wording?: Wording;
  /** The authors of the problem or the data. */
  readonly credit: string;
}

/** A generator in the {@link catalogue}. */
export interface GeneratorEntry extends EntryMetadata {
  /** Distinguishes it from a table. */
  readonly kind: "generator";
  /** Only regression generators take `noise`. */
  load(options?: NoiseOptions): Source<number>;
}

/** A bundled table in the {@link catalogue}. */
export interface TableEntry extends EntryMetadata {
  /** Distinguishes it from a generator. */
  readonly kind: "table";
  /** The SPDX identifier of the license that the table was obtained under. */
  readonly licence: string;
  /** Returns the dataset with the default target. */
  load(): Dataset;
  /**
   * Returns all columns, with the default target last, so that `fromTable` can assign other roles.
   */
  table(): Table;
}

/** One item of the {@link catalogue}. */
export type CatalogueEntry = GeneratorEntry | TableEntry;

type Description = Pick<EntryMetadata, "description" | "wording">;

function createDescription(en: string, ja: string): Description {
  return { description: en, wording: { en, ja } };
}

function createGeneratorEntries(
  task: Task,
  entries: readonly [
    name: string,
    load: GeneratorEntry["load"],
    description: Description,
    credit: string,
  ][],
): GeneratorEntry[] {
  return entries.map(([name, load, description, credit]) => ({
    kind: "generator",
    name,
    task,
    ...description,
    credit,
    load,
  }));
}

/** Every generator and bundled table. Importing it brings all the tables into a bundle. */
export const catalogue: readonly CatalogueEntry[] = [
  ...createGeneratorEntries("regression", [
    [
      "friedman1",
      friedman1,
      createDescription(
        "A smooth function of 5 of 10 inputs",
        "入力 10 個のうち 5 個の滑らかな関数",
      ),
      "Friedman (1991)",
    ],
    [
      "friedman2",
      friedman2,
      createDescription(
        "A circuit's impedance, from 4 inputs",
        "4 つの入力から求める回路のインピーダンス",
      ),
      "Friedman (1991)",
    ],
    [
      "friedman3",
      friedman3,
      createDescription(
        "A circuit's phase shift, from 4 inputs",
        "4 つの入力から求める回路の位相のずれ",
      ),
      "Friedman (1991)",
    ],
    [
      "peak20",
      peak20,
      createDescription(
        "One peak in 20 dimensions, without noise",
        "20 次元の 1 つの山（ノイズなし）",
      ),
      "Breiman (1999)",
    ],
    [
      "bumps",
      bumps,
      createDescription("Two bumps along one input", "1 つの入力に沿った 2 つのこぶ"),
      "scikit-learn's bias-variance example",
    ],
    [
      "linear",
      linear,
      createDescription(
        "A linear function of 50 inputs, hard for trees",
        "入力 50 個の線形関数（木は苦手）",
      ),
      "Bagwood",
    ],
  ]),
  ...createGeneratorEntries("classification", [
    [
      "twonorm",
      twonorm,
      createDescription("Two Gaussians in 20 dimensions", "20 次元の 2 つの正規分布"),
      "Breiman (1996)",
    ],
    [
      "threenorm",
      threenorm,
      createDescription(
        "A mixture of two Gaussians against a third",
        "2 つの正規分布と、もう 1 つの正規分布",
      ),
      "Breiman (1996)",
    ],
    [
      "ringnorm",
      ringnorm,
      createDescription("A narrow Gaussian inside a wide one", "広い正規分布の中の狭い正規分布"),
      "Breiman (1996)",
    ],
    [
      "waveform",
      waveform,
      createDescription(
        "Three mixtures of noisy triangular waves",
        "ノイズを含む三角波の 3 通りの混合",
      ),
      "Breiman, Friedman, Olshen and Stone (1984)",
    ],
  ]),
  {
    kind: "table",
    name: "penguins",
    task: "classification",
    ...createDescription(
      "The species of 344 penguins, with categories and missing values",
      "ペンギン 344 羽の種（カテゴリと欠損値を含む）",
    ),
    credit: "Kristen Gorman and Palmer Station LTER; Horst, Hill and Gorman (2020)",
    licence: "CC0-1.0",
    load: penguins,
    table: () => parseTable(penguinsCsv),
  },
  {
    kind: "table",
    name: "iris",
    task: "classification",
    ...createDescription(
      "The species of 150 irises, from 4 measurements",
      "4 つの測定値から当てるアヤメ 150 株の種",
    ),
    credit: "Fisher (1936), through scikit-learn",
    licence: "BSD-3-Clause",
    load: iris,
    table: () => parseTable(irisCsv),
  },
  {
    kind: "table",
    name: "wine",
    task: "classification",
    ...createDescription(
      "The cultivar of 178 wines, from 13 measurements",
      "13 の測定値から当てるワイン 178 本の品種",
    ),
    credit: "Forina and others, through UCI and scikit-learn",
    licence: "BSD-3-Clause",
    load: wine,
    table: () => parseTable(wineCsv),
  },
  {
    kind: "table",
    name: "breast-cancer",
    task: "classification",
    ...createDescription(
      "The diagnosis of 569 breast masses, from 30 measurements",
      "30 の測定値から当てる乳房腫瘤 569 例の診断",
    ),
    credit: "Wolberg, Street and Mangasarian (1995), through UCI and scikit-learn",
    licence: "BSD-3-Clause",
    load: breastCancer,
    table: () => parseTable(breastCancerCsv),
  },
  {
    kind: "table",
    name: "diabetes",
    task: "regression",
    ...createDescription(
      "A year's progression of diabetes in 442 patients",
      "糖尿病患者 442 人の 1 年後の進行度",
    ),
    credit: "Efron, Hastie, Johnstone and Tibshirani (2004), through scikit-learn",
    licence: "BSD-3-Clause",
    load: diabetes,
    table: () => parseTable(diabetesCsv),
  },
];

/**
 * Finds a generator or table by its name in the {@link catalogue}.
 *
 * @throws {@link InputError} for an unknown name, with the nearest name as a suggestion.
 */
export function findDataset(name: string): CatalogueEntry {
  const entry = catalogue.find((entry) => entry.name === name);
  if (entry) return entry;
  const names = catalogue.map((entry) => entry.name);
  throw new InputError("invalid-option", {
    en: en`There is no generator or bundled table ${show(name)}.
      ${suggestion(String(name), names)}`,
    ja: ja`${show(name)} という生成器や同梱の表はありません。${suggestion(String(name), names)}`,
  });
}
