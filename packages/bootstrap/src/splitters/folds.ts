import type { Dataset, Random } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { randomOrder } from "@bagwood/core/internal/math";

/** Rows that are never parted: a group, or one row of a table without groups. */
export type Unit = readonly number[];

/** The rows that take part, gathered into units. */
export function unitsOf(data: Dataset): Unit[] {
  const rows = activeRows(data);
  if (!data.groups) return Array.from(rows, (row) => [row]);
  const units = new Map<number, number[]>();
  for (const row of rows) {
    const group = data.groups[row]!;
    if (!units.has(group)) units.set(group, []);
    units.get(group)!.push(row);
  }
  return [...units.values()];
}

/** A copy in random order. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return Array.from(randomOrder(random, items.length), (index) => items[index]!);
}

/**
 * Shuffles the units and deals them out like cards. Balancing the hands by size or by class would
 * make them depend on each other, and so understate the variance between them.
 */
export function deal(units: readonly Unit[], handCount: number, random: Random): Unit[][] {
  const hands = Array.from({ length: handCount }, (): Unit[] => []);
  for (const [i, unit] of shuffled(units, random).entries()) hands[i % handCount]!.push(unit);
  return hands;
}

/** The leading units that hold at most `rowCount` rows, and never fewer than `least` of them. */
export function leadingUnits(units: readonly Unit[], rowCount: number, least = 1): Unit[] {
  let rows = 0;
  return units.filter((unit, i) => {
    rows += unit.length;
    return i < least || rows <= rowCount;
  });
}

/** The units' rows, in the table's order. */
export function rowsOf(units: readonly Unit[]): Int32Array {
  const rows: number[] = [];
  for (const unit of units) for (const row of unit) rows.push(row);
  return new Int32Array(rows).sort();
}

/** Rows to learn from, and other rows to predict. */
export interface Fold {
  readonly train: Int32Array;
  readonly test: Int32Array;
}

/** Holds out each hand in turn. */
export function foldsOf(hands: readonly (readonly Unit[])[]): Fold[] {
  const tests = hands.map(rowsOf);
  const all = rowsOf(hands.flat());
  const handOf = new Int32Array((all.at(-1) ?? 0) + 1);
  for (const [k, test] of tests.entries()) for (const row of test) handOf[row] = k;
  return tests.map((test, k) => ({ train: all.filter((row) => handOf[row] !== k), test }));
}

/** Cuts a table into folds that owe nothing to its classes or its times. Groups stay whole. */
export function splitFolds(data: Dataset, foldCount: number, random: Random): Fold[] {
  return foldsOf(deal(unitsOf(data), foldCount, random));
}
