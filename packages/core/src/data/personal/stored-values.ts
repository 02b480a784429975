import { listed } from "../../messages/suggest.ts";
import { en, ja, type Wording } from "../../messages/wording.ts";
import type { Schema } from "../dataset.ts";

/** The columns whose training values a model file or an ONNX file discloses. */
export interface StoredValues {
  /** Every distinct value of these is in the file as plain text. */
  readonly categories: readonly string[];
  /** The file holds numbers derived from these, which may equal single cells. */
  readonly numbers: readonly string[];
  /** Those of either list that identify people. */
  readonly personal: readonly string[];
}

export function listStoredValues({ features, task, target }: Schema): StoredValues {
  const inputs = features.filter(({ calendar }) => !calendar);
  const targetType = task === "regression" ? "numeric" : "categorical";
  const listNames = (type: string): string[] =>
    [...inputs, { name: target, type: targetType }]
      .filter((feature) => feature.type === type)
      .map(({ name }) => name);
  return {
    categories: listNames("categorical"),
    numbers: listNames("numeric"),
    personal: inputs.filter(({ personal }) => personal).map(({ name }) => name),
  };
}

/** The notice that accompanies a saved or exported model. */
export function describeStoredValues({ categories, numbers, personal }: StoredValues): Wording {
  const categoryNames = categories.length > 0 && listed(categories, 50);
  const numberNames = numbers.length > 0 && listed(numbers, 12);
  const personalNames = personal.length > 0 && listed(personal, 50);
  return {
    en: en`The model holds ${categoryNames && en`every distinct value of ${categoryNames} in plain text`}${
      categoryNames && numberNames && ", and "
    }${numberNames && en`numbers derived from ${numberNames}, which may equal single cells`}.${
      personalNames && en` Personal data is among them: ${personalNames}.`
    }`,
    ja: ja`${categoryNames && ja`モデルには ${categoryNames} のすべての値が平文で入っています。`}
      ${numberNames && ja`モデルには ${numberNames} から求めた数値が入っており、個々のセルと一致することがあります。`}
      ${personalNames && ja`このうち ${personalNames} は個人情報です。`}`,
  };
}
