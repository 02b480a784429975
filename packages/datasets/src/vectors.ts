import type { Random } from "@bagwood/core";
import { randomNormal } from "@bagwood/core/internal/math";

/** Returns `getValue(0)`, …, `getValue(length − 1)`. Several times as fast as `Array.from`. */
export function createVector(length: number, getValue: (index: number) => number): number[] {
  const values: number[] = [];
  for (let i = 0; i < length; i++) values.push(getValue(i));
  return values;
}

/** Draws from the normal distribution N(center, sd²·I). */
export function drawNormalVector(random: Random, center: readonly number[], sd = 1): number[] {
  return center.map((value) => value + sd * randomNormal(random));
}

export function squaredDistance(a: readonly number[], b: readonly number[]): number {
  return a.reduce((total, value, i) => total + (value - b[i]!) ** 2, 0);
}

/** Returns the feature names x1, x2, …. */
export function createFeatureNames(count: number): string[] {
  return Array.from({ length: count }, (_, j) => `x${j + 1}`);
}
