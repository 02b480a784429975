import { sizeRule } from "@bagwood/bootstrap/internal";
import { type Dataset, InputError } from "@bagwood/core";
import { en, ja, option } from "@bagwood/core/internal/messages";
import { described, type Rules, rule } from "@bagwood/core/internal/options";

/** How each member's rows are drawn. */
interface SamplingOptions {
  /** The rows (or groups) that each member draws. @defaultValue as many as there are */
  readonly sampleSize?: number | { readonly fraction: number };
  /** Whether a row can be drawn more than once. @defaultValue true */
  readonly replace?: boolean;
  /**
   * `"stratified"` keeps each class's share in every sample. `"balanced"` draws the rarest class's
   * count from each class, and corrects the probabilities back to the training shares.
   * @defaultValue "plain"
   */
  readonly sampling?: "plain" | "stratified" | "balanced";
}

/** Options of every ensemble. */
export interface EnsembleOptions extends SamplingOptions {
  /**
   * The number of members, B. `"auto"` adds ten at a time, from 20 to at most 10,000, until more
   * could remove under 1% of the squared error (for classes, of the Brier score).
   * @defaultValue 100
   */
  readonly nEstimators?: number | "auto";
  /**
   * For classes, average the members' probabilities or count their votes. The two agree when
   * leaves are pure. @defaultValue "average"
   */
  readonly voting?: "average" | "majority";
  /** With two classes, predict the second when its probability is above this. @defaultValue 0.5 */
  readonly threshold?: number;
  /** Scores each row by the members that left it out. @defaultValue true */
  readonly outOfBag?: boolean;
  /** Measures out-of-bag permutation importance, for `importances`. @defaultValue false */
  readonly importance?: boolean;
}

export const ensembleRules: Rules<EnsembleOptions> = {
  nEstimators: described(rule.either(rule.integer(1, 100_000), rule.oneOf("auto")), {
    label: { en: "Trees", ja: "木の本数" },
    help: "the number of members, where auto adds them until more could remove under 1% of the error",
    default: 100,
  }),
  voting: described(rule.oneOf("average", "majority"), {
    label: { en: "Voting", ja: "投票の方法" },
    help: "average the members' probabilities, or count their votes",
    default: "average",
    placeholder: "RULE",
    choiceLabels: {
      average: { en: "average", ja: "確率の平均" },
      majority: { en: "majority", ja: "多数決" },
    },
  }),
  sampleSize: described(sizeRule, {
    label: { en: "Rows for each tree", ja: "木ごとの行数" },
    help: "the rows that each member draws: a count, or a share such as 50%",
    default: { fraction: 1 },
  }),
  replace: described(rule.boolean, {
    label: { en: "Drawing of rows", ja: "行の抽出" },
    help: "draw each row at most once",
    default: true,
    choiceLabels: {
      true: { en: "with replacement", ja: "復元抽出" },
      false: { en: "without replacement", ja: "非復元抽出" },
    },
  }),
  sampling: described(rule.oneOf("plain", "stratified", "balanced"), {
    label: { en: "Drawing of classes", ja: "クラスごとの抽出" },
    help: "stratified keeps each class's share, and balanced draws equally from each",
    default: "plain",
    placeholder: "KIND",
    choiceLabels: {
      plain: { en: "plain", ja: "通常" },
      stratified: { en: "stratified", ja: "層化" },
      balanced: { en: "balanced", ja: "均等" },
    },
  }),
  threshold: described(rule.probability, {
    label: { en: "Threshold", ja: "しきい値" },
    help: "of two classes, predict the second when its probability is above this",
    default: 0.5,
    placeholder: "P",
  }),
  outOfBag: rule.boolean,
  importance: rule.boolean,
};

/** Divides options into the ensemble's own and its members'. */
export function splitOptions(options: object): { own: EnsembleOptions; members: object } {
  const pick = (isOwn: boolean): object =>
    Object.fromEntries(
      Object.entries(options).filter(([name]) => Object.hasOwn(ensembleRules, name) === isOwn),
    );
  return { own: pick(true), members: pick(false) };
}

/** Refuses options that make no sense for this target. */
export function checkAgainstTarget(
  { sampling = "plain", threshold }: EnsembleOptions,
  { task, classes }: Dataset,
): void {
  if (sampling !== "plain" && task === "regression") {
    throw new InputError("invalid-option", {
      en: en`${option("sampling")} is "${sampling}", which needs classes, but the target is a number.
        Leave it out.`,
      ja: ja`${option("sampling", sampling)} は分類でのみ使えますが、目的変数は数値です。
        この指定を外してください。`,
    });
  }
  if (threshold !== undefined && classes.length !== 2) {
    const found =
      task === "regression"
        ? { en: "is a number", ja: "数値です" }
        : { en: `has ${classes.length}`, ja: ` ${classes.length} クラスです` };
    throw new InputError("invalid-option", {
      en: en`${option("threshold")} needs exactly two classes, but the target ${found}. Leave it out.`,
      ja: ja`${option("threshold")} は 2 クラスの分類でのみ使えますが、目的変数は${found}。
        この指定を外してください。`,
    });
  }
}
