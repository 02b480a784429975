import { InputError } from "../messages/errors.ts";
import { suggestion } from "../messages/suggest.ts";
import { column, en, ja, option } from "../messages/wording.ts";
import { type Dataset, getFeatureColumn } from "./dataset.ts";
import type { Column } from "./table.ts";

/** The feature that an option names, with its values. */
export function findFeature(data: Dataset, name: string, namedBy: string): Column {
  const names = data.features.map((feature) => feature.name);
  const position = names.indexOf(name);
  if (position !== -1) return getFeatureColumn(data, position);
  const others = suggestion(name, names);
  throw new InputError("unknown-column", {
    en: en`${option(namedBy)} names ${column(name)}, which is not a feature. ${others}`,
    ja: ja`${option(namedBy)} に指定した ${column(name)} は特徴量ではありません。${others}`,
  });
}
