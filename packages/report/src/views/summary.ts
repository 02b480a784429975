import type { LearnerSpec, Schema, Wording } from "@bagwood/core";
import * as say from "@bagwood/core/internal/messages";
import { en, ja } from "@bagwood/core/internal/messages";
import type { FeatureSummary } from "@bagwood/diagnosis";
import type { LoadedModel } from "@bagwood/ensemble";
import * as doc from "../document.ts";
import { mentionClass, named, withCommas } from "../names.ts";

type Settled = Pick<LoadedModel, "spec" | "seed" | "nEstimators" | "chosen" | "threshold">;

/** What was fitted to what. */
interface Subject extends Pick<Schema, "task" | "target" | "classes">, Partial<Settled> {
  /** What to call the learner, if not by its spec's kind. */
  readonly learner?: string;
  readonly rows?: say.Piece;
  readonly features: readonly { readonly type: string }[];
}

export const taskNames = {
  regression: { en: "regression", ja: "回帰" },
  classification: { en: "classification", ja: "分類" },
};

type Target = Pick<Schema, "task" | "target"> & Partial<Pick<Schema, "classes">>;

/** Says what is predicted, and so which task it is. */
export function describeTarget({ task, target, classes = [] }: Target): Wording {
  // "and 1 more" takes as much room as the class would.
  const names = say.listed(classes, classes.length === 6 ? 6 : 5);
  const count = say.countOf(classes.length, "class");
  const isListed = classes.length > 0;
  return {
    en: en`${task} of ${say.column(target)}${isListed && en` into ${count} (${names})`}`,
    ja: ja`${say.column(target)} の${taskNames[task]}${isListed && ja`、${count}（${names}）`}`,
  };
}

/** Writes settings as the options that would set them. */
export function asOptions(settings: object): Wording {
  const chosen = Object.entries(settings).filter(([, value]) => value !== undefined);
  const options = chosen.map(([name, value]) => say.option(name, value));
  return say.joined(options, say.forCode(", ", " "));
}

/** Names a fitted model, with its size and the settings that were chosen for it. */
function describeModel(spec: LearnerSpec, subject: Subject): Wording {
  const { learner = spec.kind, nEstimators, threshold } = subject;
  const options: Record<string, unknown> = { ...spec.base?.options, ...spec.options };
  const { nEstimators: _, outOfBag, importance, ...given } = options;
  // The threshold in force has its own line, and need not be the one that the model was trained with.
  if (threshold !== undefined) delete given.threshold;
  const bagsOthers = spec.kind === "bagging" && spec.base && spec.base.kind !== "tree";
  const isCounted = spec.kind !== "tree" && spec.kind !== "blend";
  const size =
    isCounted && !!nEstimators && say.countOf(nEstimators, bagsOthers ? "member" : "tree");
  const settings = Object.keys(given).length > 0 && asOptions(given);
  return {
    en: en`${learner}${size && en` of ${size}`}${settings && en` (${settings})`}`,
    ja: ja`${named(learner)}${size && ja`、${size}`}${settings && ja`（${settings}）`}`,
  };
}

/** A blend chooses its members' weights. Boosting takes its rounds on each fold, and keeps them all. */
function describeChoices({ spec, chosen = {}, nEstimators = 0 }: Subject): say.Piece[] {
  const folds = spec?.kind === "boosting" ? nEstimators / chosen.rounds! : 1;
  return Object.entries(chosen).map(([name, value]) => [
    named(name),
    ` ${spec?.kind === "blend" ? say.showPercent(value, 0) : say.showExact(value, 4)}`,
    folds > 1 && { en: `, on each of ${folds} folds`, ja: `（${folds} 個の分割のそれぞれで）` },
  ]);
}

function describeThreshold(classes: Subject["classes"], threshold: number): say.Piece {
  if (threshold === 0 || threshold === 1) {
    const constantClass = mentionClass(classes[1 - threshold]!);
    return { en: en`always ${constantClass}`, ja: ja`常に${constantClass}` };
  }
  return {
    en: en`${mentionClass(classes[1]!)} when its probability is above ${say.showExact(threshold, 3)}`,
    ja: ja`${mentionClass(classes[1]!)}の確率が ${say.showExact(threshold, 3)} を超えたら、そのクラス`,
  };
}

/** The few lines that open a diagnosis and the view of a model. */
export function summary(subject: Subject): doc.Block {
  const { spec, rows, features, classes, seed, threshold } = subject;
  const choices = describeChoices(subject);
  const rule = threshold !== undefined && describeThreshold(classes, threshold);
  const numeric = features.filter(({ type }) => type === "numeric").length;
  const [numbers, categories] = [numeric, features.length - numeric].map(say.showCount);
  return doc.grid([
    !!spec && [{ en: "Model", ja: "モデル" }, describeModel(spec, subject)],
    choices.length > 0 && [{ en: "Chosen", ja: "自動選択" }, withCommas(...choices)],
    [{ en: "Task", ja: "課題" }, describeTarget(subject)],
    !!rule && [{ en: "Predicts", ja: "予測" }, rule],
    !!rows && [{ en: "Rows", ja: "行数" }, rows],
    [
      { en: "Features", ja: "特徴量" },
      {
        en: `${numbers} numeric, ${categories} categorical`,
        ja: `数値 ${numbers} 個、カテゴリ ${categories} 個`,
      },
    ],
    seed !== undefined && [{ en: "Seed", ja: "シード" }, String(seed)],
  ]);
}

const typeNames = {
  numeric: { en: "number", ja: "数値" },
  categorical: { en: "category", ja: "カテゴリ" },
  date: { en: "date", ja: "日付" },
};

/** A diagnosis knows all of this, and a model only how many values its categories have. */
type Described = Pick<FeatureSummary, "name" | "type"> & Partial<FeatureSummary>;

/** What each feature holds. */
export function columnsSection(features: readonly Described[], remark?: doc.Content): doc.Block {
  return doc.appendix(
    { en: "Columns", ja: "列の一覧" },
    remark,
    doc.table(features, [
      [{ en: "column", ja: "列" }, ({ name }) => name],
      [{ en: "type", ja: "型" }, ({ type, isDate }) => typeNames[isDate ? "date" : type]],
      [{ en: "missing", ja: "欠損" }, ({ missingCount }) => missingCount],
      [{ en: "different values", ja: "値の種類" }, ({ distinctCount }) => distinctCount],
    ]),
  );
}
