import { sum } from "@bagwood/core/internal/math";
import type { Scoring } from "../inquiry/inquiry.ts";
import type { Losses } from "../measuring/assessment.ts";

const foldCount = 10;

/**
 * Picks the setting with the least loss, and finds what picking is really worth. The least of
 * several noisy errors is too low, so each tenth of the rows is scored by the setting that the
 * other nine tenths would pick. Going forward, each block of time is scored by the pick of the
 * blocks before it, and the first by the first setting.
 *
 * @param handicaps - Added to each setting's mean loss in picking, and not in scoring.
 */
export function pickBest(
  { data, design }: Pick<Scoring, "data" | "design">,
  settings: readonly Losses[],
  handicaps: readonly number[] = [],
): { index: number; losses: Losses } {
  const forward = design.method === "forward";
  const clusterOf = (row: number): number => design.gainClusters?.[row] ?? row;
  const count = forward ? design.gainClusters!.reduce((a, b) => Math.max(a, b)) + 1 : foldCount;
  const foldOf = (row: number): number => clusterOf(row) % count;
  const totals = settings.map(() => new Float64Array(count));
  for (let row = 0; row < data.rowCount; row++) {
    if (settings.some((losses) => Number.isNaN(losses[row]))) continue;
    const weight = data.weights?.[row] ?? 1;
    for (const [i, losses] of settings.entries())
      totals[i]![foldOf(row)]! += weight * (losses[row]! + (handicaps[i] ?? 0));
  }
  const bestFor = (fold: number): number => {
    const hasSay = (_: number, other: number): boolean => (forward ? other < fold : other !== fold);
    const rest = totals.map((folds) => sum(folds.filter(hasSay)));
    return rest.indexOf(Math.min(...rest));
  };
  const picks = Array.from({ length: count }, (_, fold) => settings[bestFor(fold)]!);
  return {
    index: bestFor(count),
    losses: settings[0]!.map((_, row) => picks[foldOf(row)]![row]!),
  };
}
