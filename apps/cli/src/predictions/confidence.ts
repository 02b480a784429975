import type { Table } from "@bagwood/core";
import { checkValue, rule } from "@bagwood/core/internal/options";
import {
  type LoadedModel,
  predictionIntervals,
  predictionQuantiles,
  predictionSets,
} from "@bagwood/ensemble";
import type { CsvColumn } from "@bagwood/read/internal";
import type { FlagsOf } from "../definitions/commands.ts";

const shareRule = {
  ...rule.probability,
  expected: { en: "a share such as 0.9 or 90%", ja: "0.9 や 90% のような割合" },
};

/** Refuses a share outside 0 to 1, before a long file is read for nothing. */
export function checkShares(flags: FlagsOf<"predict">): void {
  for (const name of ["quantiles", "interval", "set"] as const) {
    for (const share of [flags[name] ?? []].flat()) {
      if (!isBare(share)) checkValue("predict", name, share, shareRule);
    }
  }
}

/** What `--interval`, `--quantiles` and `--set` add to the CSV and to the JSON. */
export function confidenceOf(
  model: LoadedModel,
  table: Table,
  flags: FlagsOf<"predict">,
): { columns: CsvColumn[]; json: object } {
  const { quantiles: shares = [] } = flags;
  const [interval, set] = [levelOf(flags.interval), levelOf(flags.set)];
  const intervals = interval && predictionIntervals(model, table, interval);
  const values = flags.quantiles && predictionQuantiles(model, table, { quantiles: shares });
  const sets = set && predictionSets(model, table, set);
  return {
    columns: [
      ...(intervals ? (["low", "high"] as const) : []).map(
        (end): CsvColumn => [end, (row) => intervals![row]![end]],
      ),
      ...shares.map((share, k): CsvColumn => [`quantile_${share}`, (row) => values![row]![k]!]),
      ...(sets ? [["set", (row) => sets[row]!.join("|")] satisfies CsvColumn] : []),
    ],
    json: { intervals, quantiles: values && { shares, values }, sets },
  };
}

function levelOf(level?: number): { level?: number } | undefined {
  if (level === undefined) return undefined;
  return isBare(level) ? {} : { level };
}

/** Without a value, a flag is true. */
function isBare(value: unknown): boolean {
  return value === true;
}
