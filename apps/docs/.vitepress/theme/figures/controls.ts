import type { Control } from "../live/definition.ts";
import { same, type Text } from "../text.ts";

export function slider(label: Text, values: readonly number[], initial: number): Control<number> {
  return { label, values, initial };
}

export function trees(values: readonly number[], initial: number): Control<number> {
  return slider({ en: "Trees, B", ja: "木の本数 B" }, values, initial);
}

export function depth(initial: number, values = [1, 2, 3, 4, 5, 6, 8, Infinity]): Control<number> {
  return slider({ en: "Depth", ja: "木の深さ" }, values, initial);
}

export function rows(initial: number): Control<number> {
  const label = { en: "Training rows, n", ja: "訓練データの行数 n" };
  return slider(label, [25, 50, 100, 200, 400, 800], initial);
}

/** The default values suit Friedman 1, whose truth has a standard deviation of about 5. */
export function noise(initial: number, values = [0, 1, 2, 3, 5]): Control<number> {
  return slider({ en: "Noise (s.d.)", ja: "ノイズの標準偏差" }, values, initial);
}

/** A menu of generators. Their names are proper names, and are not translated. */
export function problem<Name extends string>(values: Name[], initial = values[0]!): Control<Name> {
  const names = Object.fromEntries(values.map((name) => [name, same(name)]));
  return { label: { en: "Problem", ja: "問題" }, values, initial, names };
}
