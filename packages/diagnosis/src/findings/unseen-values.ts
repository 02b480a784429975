import {
  type Dataset,
  type Estimate,
  type Feature,
  type Learner,
  selectRows,
  type Wording,
} from "@bagwood/core";
import { indices } from "@bagwood/core/internal/data";
import { mean, sampleVariance, sum } from "@bagwood/core/internal/math";
import { column, en, errorScale, ja, option, showCount } from "@bagwood/core/internal/messages";
import type { LossName } from "@bagwood/decomposition";
import { inOrder, mapStep, type Step } from "../inquiry/agenda.ts";
import { chooseDesign } from "../inquiry/choose-design.ts";
import type { Inquiry, Scoring } from "../inquiry/inquiry.ts";
import { assess } from "../measuring/assess.ts";
import type { Assessment } from "../measuring/assessment.ts";
import { errorOf, gainOf } from "../measuring/estimates.ts";
import type { Finding } from "./finding.ts";
import { sampleEntityRows } from "./sample-entity-rows.ts";

export interface UnseenValues {
  readonly code: "unseen-values";
  readonly column: string;
  readonly distinctCount: number;
  readonly loss: LossName;
  /** On rows whose value in the column the model has seen, and on those of values that it has not. */
  readonly seen: Estimate;
  readonly unseen: Estimate;
}

/** A column that may name entities, and each row's entity as a code. */
export interface EntityColumn {
  readonly name: string;
  readonly groups: Int32Array;
  readonly distinctCount: number;
}

/** The error on new values is at least this many times that on known ones. */
const leastRatio = 1.5;

/** The model knows the entities that this column names, and does far worse on new ones. */
export const unseenValues: Finding<UnseenValues> = {
  detect: () => [],
  measure: (inquiry) => measureUnseenValues(inquiry, findEntityColumns(inquiry)),
  word: (facts, { targetColumn }) => describeUnseenValues(facts, targetColumn),
};

/** Validates with each candidate's values held out whole, and compares that with the input's losses. */
export function measureUnseenValues(
  inquiry: Inquiry,
  candidates: readonly EntityColumn[],
): Step<UnseenValues[], Assessment> {
  const learner = allowGroupSampling(inquiry);
  const trials = candidates.map(({ name, groups, distinctCount }) => {
    const table = { ...inquiry, data: { ...inquiry.data, groups } };
    const grouped = { ...table, design: chooseDesign(table, learner) };
    return mapStep(assess(grouped, learner), ({ losses }) => ({
      name,
      distinctCount,
      grouped,
      losses,
    }));
  });
  const step = inOrder(trials);
  return {
    ...step,
    async run(context, own) {
      const { loss } = inquiry;
      const seen = errorOf(inquiry, own.losses);
      return (await step.run(context)).flatMap(
        ({ name, distinctCount, grouped, losses }): UnseenValues[] => {
          const unseen = errorOf(grouped, losses);
          const isWorse =
            unseen.value > leastRatio * seen.value && gainOf(grouped, losses, own.losses).low > 0;
          return isWorse
            ? [{ code: "unseen-values", column: name, distinctCount, loss, seen, unseen }]
            : [];
        },
      );
    },
  };
}

/** An entity may span classes, so it cannot be stratified, and a `sampleSize` would count entities. */
function allowGroupSampling({ learner, data }: Inquiry): Learner {
  const { sampling, sampleSize } = Object(learner.members && learner.spec.options);
  const changes = {
    ...(sampling && { sampling: "plain" }),
    ...(typeof sampleSize === "number" && {
      sampleSize: { fraction: Math.min(1, sampleSize / data.rowCount) },
    }),
  };
  return Object.keys(changes).length > 0 ? learner.with(changes) : learner;
}

/** The message of the warning `unseen-values`. */
export function describeUnseenValues(
  { column: name, distinctCount, loss, seen, unseen }: UnseenValues,
  targetColumn?: Feature,
): Wording {
  const { name: score, write } = errorScale(loss, targetColumn);
  const count = showCount(distinctCount);
  return {
    en: en`The ${score} is ${write(seen.value)} for the ${count} known values of ${column(name)}, but
        ${write(unseen.value)} for values never seen. If new ones will come, judge by that: pass
        ${option("groups", name)}.`,
    ja: ja`${score}は、${column(name)} の既知の ${count} 種類の値では ${write(seen.value)} ですが、
        初めて見る値では ${write(unseen.value)} です。新しい値が来るなら、${option("groups", name)} を
        指定してそちらで判断してください。`,
  };
}

/** Subjects are many, each has several rows, and none has a large share of them. */
const subjects = { fewest: 10, fewestRowsEach: 4, largestShare: 0.2 };
/** A subject settles at least this share of the variance of the target or of some other column. */
const leastSettled = 0.1;
/** Neighbouring codes differ as much as any two do, and neighbouring amounts by far less. */
const leastJumpy = 0.6;
/** Each costs a fit. */
const mostTried = 2;
/** The columns that are looked at for what a subject settles. */
const mostCompared = 30;

/** The columns, whatever their names, that most look as if they named people, shops or machines. */
export function findEntityColumns({
  data,
  summary,
}: Pick<Scoring, "data" | "summary">): EntityColumn[] {
  // Whoever gives groups or times has already said how new rows will differ.
  if (summary.groupCount !== null || data.times) return [];
  const candidates = summary.features.flatMap(({ name, distinctCount, isDate }, j) => {
    const values = data.columns[j]!;
    const repeats =
      distinctCount >= subjects.fewest && distinctCount * subjects.fewestRowsEach <= data.rowCount;
    if (!repeats || isDate || data.features[j]!.calendar || values.some((value) => value % 1))
      return [];
    const codes = new Map([...new Set(values.toSorted())].map((value, code) => [value, code]));
    const groups = Int32Array.from(values, (value) => codes.get(value)!);
    const sizes = new Float64Array(codes.size);
    for (const group of groups) sizes[group]!++;
    if (sizes.some((size) => size > subjects.largestShare * data.rowCount)) return [];
    const rows = sampleEntityRows(groups);
    const sampledGroups = rows.map((row) => groups[row]!);
    const shares = comparedWith(selectRows(data, rows), j).map((other) =>
      settledShares(other, sampledGroups, sizes.length),
    );
    const [settled, jumps] = [shares.map((one) => one.settled), shares.map((one) => one.jumps)];
    const isAmount = data.features[j]!.type === "numeric" && sum(jumps) < leastJumpy * sum(settled);
    if (isAmount || Math.max(...settled) < leastSettled) return [];
    return [{ name, groups, distinctCount, settled: mean(settled) }];
  });
  return candidates.sort((a, b) => b.settled - a.settled).slice(0, mostTried);
}

/** The target and some other features, as numbers. A category counts as whether it is the first row's. */
function comparedWith(
  { task, targets, features, columns }: Dataset,
  skipped: number,
): Float64Array[] {
  const asNumbers = (values: Float64Array, isNumeric: boolean): Float64Array =>
    isNumeric ? values : values.map((code) => Number(code === values[0]));
  const others = [...indices(Math.min(mostCompared, columns.length))].filter((j) => j !== skipped);
  return [
    asNumbers(targets, task === "regression"),
    ...others.map((j) => asNumbers(columns[j]!, features[j]!.type === "numeric")),
  ];
}

/** The share of the values' variance that lies between groups, and the same judged by neighbours alone. */
function settledShares(
  values: Float64Array,
  groups: Int32Array,
  groupCount: number,
): { settled: number; jumps: number } {
  const present = values.filter((value) => !Number.isNaN(value));
  const [centre, variance] = [mean(present), sampleVariance(present)];
  const tallies = Array.from({ length: groupCount }, () => ({ count: 0, total: 0 }));
  for (const [row, value] of values.entries()) {
    if (Number.isNaN(value)) continue;
    tallies[groups[row]!]!.count++;
    tallies[groups[row]!]!.total += value - centre;
  }
  const levels = tallies
    .filter(({ count }) => count > 0)
    .map(({ count, total }) => ({ count, mean: total / count }));
  const pairs = levels.slice(1).map((level, i) => {
    const before = levels[i]!;
    return { here: level.mean, there: before.mean, luck: 1 / level.count + 1 / before.count };
  });
  const weights = pairs.map(({ luck }) => 1 / luck);
  const shareOf = (squared: (here: number, there: number) => number): number =>
    mean(
      pairs.map(({ here, there, luck }) => (squared(here, there) / variance - luck) / 2),
      weights,
    ) || 0;
  return { settled: shareOf((a, b) => a * a + b * b), jumps: shareOf((a, b) => (a - b) ** 2) };
}
