import type { Dataset } from "@bagwood/core";
import { configure, floatsAt, integersAt, type Kernel, withMemory } from "./kernel.ts";
import { rankNumbers } from "./rank-board.ts";
import { type Reservation, type Workspace, workspaceFor } from "./workspace.ts";

/**
 * Returns a kernel that is ready to learn this data. Only what it lacks is loaded, so datasets that
 * share their columns and features, such as the residuals of one stage after another, share ranks.
 */
export function loadTargets(data: Dataset, reservation: Reservation): Kernel {
  const workspace = workspaceFor(data);
  const { kernel, loaded } = workspace;
  if (loaded?.data === data && loaded.reservation === reservation) return kernel;

  // Each is forgotten first, in case memory runs out halfway.
  workspace.loaded = undefined;
  if (workspace.rankedAs !== data.features) rankColumns(workspace, data);
  withMemory(kernel, () => {
    kernel.reserveTargets(data.classes.length);
    kernel[reservation]();
  });
  const targets = floatsAt(kernel, kernel.targets.value, data.rowCount);
  targets.set(data.targets);
  const targetUnit =
    data.task === "regression" ? copyScaled(data.targets, targets, data.weights) : 1;
  configure(kernel, { targetUnit });
  workspace.loaded = { data, reservation };
  return kernel;
}

/** Weights the rows by a resample's counts or, without them, as the data does. */
export function loadWeights(kernel: Kernel, data: Dataset, counts: Uint32Array | null): void {
  const rowWeights = floatsAt(kernel, kernel.rowWeights.value, data.rowCount);
  let weightUnit = 1;
  if (counts) rowWeights.set(counts);
  else if (data.weights) weightUnit = copyScaled(data.weights, rowWeights);
  else rowWeights.fill(1);
  configure(kernel, { weightUnit });
}

function rankColumns(workspace: Workspace, data: Dataset): void {
  const [{ kernel }, { features }] = [workspace, data];
  workspace.rankedAs = undefined;
  withMemory(kernel, kernel.reserveRanks);
  const levelCounts = features.map((feature) =>
    feature.type === "categorical" ? feature.levels.length : 0,
  );
  integersAt(kernel, kernel.levelCounts.value, features.length).set(levelCounts);
  for (const feature of features.keys()) if (levelCounts[feature]! > 0) kernel.rankColumn(feature);
  const numeric = [...features.keys()].filter((feature) => levelCounts[feature] === 0);
  rankNumbers(kernel, data, numeric);
  workspace.rankedAs = features;
}

/**
 * Copies values in a unit that brings the largest near 1, so that squared sums neither overflow
 * nor vanish, and returns the unit. It is a power of two, which changes no digit. A value of weight
 * 0 has no say in it.
 */
function copyScaled(
  values: Float64Array,
  scaled: Float64Array,
  weights: Float64Array | null = null,
): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) {
    if (weights?.[i] !== 0) largest = Math.max(largest, Math.abs(values[i]!));
  }
  let unit = 1;
  while (largest / unit >= 2) unit *= 2;
  while (largest > 0 && largest / unit < 1) unit /= 2;
  for (let i = 0; i < values.length; i++) scaled[i] = values[i]! / unit;
  return unit;
}
