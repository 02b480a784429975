import type { BootstrapResult } from "@bagwood/bootstrap";
import type { Wording } from "@bagwood/core";
import { countOf, dash, en, formatFor, ja, showTyped } from "@bagwood/core/internal/messages";
import { grid, type ResultDocument, range, withCommas } from "@bagwood/report/internal/text";

const methodNames = {
  bca: "BCa",
  percentile: { en: "percentile", ja: "パーセンタイル法" },
  basic: { en: "basic", ja: "基本法" },
};

const japaneseStatistics = new Map([
  ["mean", "平均"],
  ["median", "中央値"],
  ["variance", "分散"],
  ["sd", "標準偏差"],
  ["iqr", "四分位範囲"],
  ["trimmed-mean", "トリム平均"],
]);

type Subject = { column: string; statistic: string; rowCount: number };
type Result = Omit<BootstrapResult, "replicates"> & Subject;

/** One statistic of one column, with its intervals. */
export function bootstrapView(result: Result): ResultDocument {
  const { column, statistic, value, standardError } = result;
  // The uncertainty decides how many digits mean anything.
  const format = formatFor([standardError || value], 3);
  const level = showTyped({ fraction: result.level });
  const name = { en: statistic, ja: japaneseStatistics.get(statistic) ?? statistic };
  const method = methodNames[result.method];
  const span = ({ low, high }: { low: number; high: number }): Wording =>
    range(format(low), format(high));
  const intervals = (["bca", "percentile", "basic"] as const).map((key) => {
    const ends = result.intervals[key];
    return [[level, " ", methodNames[key]], ends ? span(ends) : dash];
  });
  const rows = [
    [name, format(value)],
    [{ en: "standard error", ja: "標準誤差" }, format(standardError)],
    [{ en: "bias", ja: "バイアス" }, format(result.bias)],
    ...intervals,
  ];
  return {
    source: column,
    headline: withCommas(countOf(result.rowCount, "row"), countOf(result.resamples, "resample")),
    warnings: result.warnings,
    body: grid(rows, { align: "right" }),
    conclusion: {
      en: en`The ${name} is ${format(value)}, with a ${level} interval from ${span(result)} (${method}).`,
      ja: ja`${name}は ${format(value)} で、${level} 区間は ${span(result)}（${method}）です。`,
    },
  };
}
