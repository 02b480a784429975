import { showCount } from "./counts.ts";
import { listed } from "./suggest.ts";
import { column, en, ja, type Wording } from "./wording.ts";

/** The fields of `LastValueMethod` in `@bagwood/ensemble`. */
interface LastValueMethod {
  readonly seriesCount: number;
  readonly seriesColumns: readonly string[];
  readonly lagFeature: { readonly name: string; readonly lag: number } | null;
}

/** Returns a noun phrase that says which value the last-value baseline repeats. */
export function describeLastValue(method: LastValueMethod): Wording {
  const { seriesCount, seriesColumns, lagFeature } = method;
  const columns = seriesColumns.length > 0 && listed(seriesColumns, 4);
  const series = seriesCount > 1 && {
    en: en`, in each of ${showCount(seriesCount)} series${columns && en` (by ${columns})`}`,
    ja: ja`${columns && ja`${columns} で分けた `}${showCount(seriesCount)} 系列それぞれの、`,
  };
  if (!lagFeature) {
    return {
      en: en`the last value before each period${series}`,
      ja: ja`${series}各期間の直前の値`,
    };
  }
  const { lag, name } = lagFeature;
  return {
    en: en`the value ${lag} ${lag === 1 ? "step" : "steps"} earlier, which ${column(name)}
      follows${series}`,
    ja: ja`${series}${lag} ステップ前の値（${column(name)} が反映している値）`,
  };
}
