import { indices } from "@bagwood/core/internal/data";
import { sum } from "@bagwood/core/internal/math";
import { column, en, figure, ja, showExact, showPercent } from "@bagwood/core/internal/messages";
import type { Evidence, Finding } from "./finding.ts";

export interface CappedTarget {
  readonly code: "capped-target";
  readonly column: string;
  readonly value: number;
  readonly end: "highest" | "lowest";
  readonly rowShare: number;
  /** Of the squared error, or `null` without a model. */
  readonly errorShare: number | null;
}

/** Many rows hold exactly the target's highest or lowest value, as when larger ones were cut off. */
export const cappedTarget: Finding<CappedTarget> = {
  detect: findCaps,
  word({ column: name, value, end, rowShare, errorShare }) {
    const [cap, rows] = [figure(showExact(value)), figure(showPercent(rowShare))];
    const error = errorShare !== null && figure(showPercent(errorShare));
    return {
      en: en`The target ${column(name)} looks capped: ${rows} of the rows hold exactly its ${end} value,
        ${cap}${error && en`, and they make ${error} of the squared error`}. If the true values go
        further, the model cannot learn them: mend those rows, or read ${cap} as "or beyond".`,
      ja: ja`目的変数 ${column(name)} は頭打ちになっているようです。行の ${rows} がちょうど
        ${end === "highest" ? "最大値" : "最小値"}の ${cap} で${error ? ja`、二乗誤差の ${error} を占めます` : "す"}。
        本当の値がその先にあるなら、モデルはそれを学べません。これらの行を直すか、${cap} は「そこから先」と読んでください。`,
    };
  },
};

/** A scale of fewer values, such as a rating, simply ends. */
const fewestValues = 20;
const fewest = { rows: 10, share: 0.01 };
/** The end's count is at least this many times that of each of the next few values. */
const pile = { times: 4, neighbours: 10 };

function findCaps({ data, predicted }: Evidence): CappedTarget[] {
  const { task, target, targets, weights, rowCount } = data;
  if (task !== "regression") return [];
  const counts = new Map<number, number>();
  for (const value of targets) counts.set(value, (counts.get(value) ?? 0) + 1);
  if (counts.size < fewestValues) return [];

  const shareAt = (value: number, of: (row: number) => number): number => {
    const amounts = Float64Array.from(indices(rowCount), (row) => (weights?.[row] ?? 1) * of(row));
    return sum(amounts.filter((_, row) => targets[row] === value)) / sum(amounts) || 0;
  };
  const ascending = Float64Array.from(counts.keys()).sort();
  const ends = [
    ["highest", ascending.toReversed()],
    ["lowest", ascending],
  ] as const;
  return ends.flatMap(([end, inward]): CappedTarget[] => {
    const value = inward[0]!;
    const nearby = Math.max(
      ...inward.subarray(1, 1 + pile.neighbours).map((next) => counts.get(next)!),
    );
    const needed = Math.max(fewest.rows, fewest.share * rowCount, pile.times * nearby);
    // Many amounts and counts are truly 0.
    if (value === 0 || counts.get(value)! < needed) return [];
    const errorShare =
      predicted && shareAt(value, (row) => (predicted[row]! - targets[row]!) ** 2 || 0);
    return [
      {
        code: "capped-target",
        column: target,
        value,
        end,
        rowShare: shareAt(value, () => 1),
        errorShare,
      },
    ];
  });
}
