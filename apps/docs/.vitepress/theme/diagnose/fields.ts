import type { Language } from "@bagwood/core";
import { runRules } from "@bagwood/core/internal/execution";
import { type Piece, type Spelling, scoreNames, spell } from "@bagwood/core/internal/messages";
import { type Descriptor, descriptorsIn, type Rule } from "@bagwood/core/internal/options";
import { lossRules } from "@bagwood/decomposition/internal";
import { rowRules, searchRules } from "@bagwood/diagnosis/internal";
import { ensembleRules } from "@bagwood/ensemble/internal";
import { datasetRules, readRules } from "@bagwood/read/internal";
import { type ChosenLearner, learners } from "./learners.ts";
import { entryFor } from "./typed.ts";

/** A control for each of some options. Left blank, an option is not passed. */
export type Fields = Readonly<Record<string, Descriptor>>;

function fieldsOf(rules: Readonly<Record<string, Rule | Descriptor>>): Fields {
  return Object.fromEntries(descriptorsIn(rules));
}

export const varyLabel = { en: "Setting to vary", ja: "値を変えて試す設定" };

export const readFields = fieldsOf(readRules);

export const columnFields = fieldsOf({
  ...datasetRules,
  predicted: {
    ...datasetRules.keep,
    label: { en: "my model's predictions", ja: "手元のモデルの予測" },
  },
});

export const searchFields = fieldsOf({
  seed: runRules.seed,
  loss: { ...lossRules.loss, choiceLabels: scoreNames },
  ...rowRules,
  ...searchRules,
});

/** Every learner's options, so that a remedy can name one that the chosen learner lacks. */
const allModelFields = fieldsOf(
  Object.assign(
    {},
    ...Object.values(learners)
      .toReversed()
      .map(({ options }) => options),
  ),
);
const members = { ...ensembleRules.nEstimators, label: { en: "Members", ja: "メンバー数" } };

/** A field for each option that the learner takes. */
export function modelFields(chosen: ChosenLearner): Fields {
  const baggingRules = chosen.isBagged && { ...ensembleRules, nEstimators: members };
  return fieldsOf({ ...learners[chosen.learner].options, ...baggingRules });
}

const yesAndNo: Readonly<Record<string, Piece>> = {
  true: { en: "yes", ja: "する" },
  false: { en: "no", ja: "しない" },
};

/** What a field shows for a value. */
export function labelOf(field: Descriptor | undefined, value: unknown): Piece {
  const entry = entryFor(value);
  return field?.choiceLabels?.[entry] ?? (typeof value === "boolean" ? yesAndNo[entry] : entry);
}

/** The values that a field offers to pick from, with their labels, unless it takes any text. */
export function choicesOf(field: Descriptor): [string, Piece][] | undefined {
  const values = field.choices ?? (field.accepts(true) ? [true, false] : undefined);
  return values?.map((value) => [String(value), labelOf(field, value)]);
}

/** Has messages call an option by the label of its field. */
export function fieldSpelling(language: Language, chosen: ChosenLearner): Required<Spelling> {
  const groups = [allModelFields, readFields, columnFields, searchFields, modelFields(chosen)];
  const option = (name: string, value?: unknown): string => {
    const field = groups.findLast((fields) => Object.hasOwn(fields, name))?.[name];
    const entry = value !== undefined && [": ", labelOf(field, value)];
    const label = name === "vary" ? varyLabel : (field?.label ?? name);
    const words = [{ en: "“", ja: "「" }, label, entry, { en: "”", ja: "」" }];
    return spell(words, { language });
  };
  return { language, option };
}
