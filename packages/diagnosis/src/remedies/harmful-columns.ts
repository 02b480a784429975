import { splitFolds } from "@bagwood/bootstrap/internal";
import type { Estimate } from "@bagwood/core";
import { indices } from "@bagwood/core/internal/data";
import { estimate, randomStream } from "@bagwood/core/internal/math";
import { randomForest } from "@bagwood/ensemble";
import { inOrder, mapStep, type Step } from "../inquiry/agenda.ts";
import { subset, timeless } from "../inquiry/design.ts";
import { forestOf } from "../inquiry/forest.ts";
import type { Inquiry } from "../inquiry/inquiry.ts";
import type { Losses } from "../measuring/assessment.ts";
import { shuffleOutOfBag } from "../measuring/importance.ts";
import type { Change, Settings } from "../remedy.ts";
import { assessChange, type IdleColumns } from "./change.ts";

/** Lets each half of the rows choose for the other or, going forward, the earliest rows for all. */
export function findIdleColumns(inquiry: Inquiry): Step<IdleColumns> {
  const { data, design, context } = inquiry;
  const halves =
    design.method === "forward"
      ? [{ train: design.folds[0]!.train, test: indices(data.rowCount) }]
      : splitFolds(data, 2, randomStream(`${context.path}/columns`));
  const probe = forestOf(randomForest(), data)!;
  const steps = halves.map(({ train }) =>
    shuffleOutOfBag(inquiry, probe, timeless(subset(data, train))),
  );
  return mapStep({ ...inOrder(steps), fits: 0 }, (found) => {
    const rises = found.filter((half) => half !== null);
    const idleIn = (opinions: readonly (readonly Estimate[])[]): string[] =>
      listIdle(
        inquiry,
        (j) => opinions.length === 0 || pool(opinions.map((one) => one[j]!)).low > 0,
      );
    const choices = halves.map(({ test }, k) => ({
      names: idleIn(found[k] ? [found[k]] : []),
      rows: test,
    }));
    return { names: idleIn(rises), choices };
  });
}

/** The mean of independent estimates. */
function pool(estimates: readonly Estimate[]): Estimate {
  const total = estimates.reduce((sum, { value }) => sum + value, 0);
  const spread = Math.hypot(...estimates.map(({ standardError }) => standardError));
  return estimate(total / estimates.length, spread / estimates.length);
}

/** Calendar parts and their dates stay, and so does everything if no column is of use. */
function listIdle({ data: { features } }: Inquiry, isUseful: (j: number) => boolean): string[] {
  if (!features.some((_, j) => isUseful(j))) return [];
  const dates = new Set(features.map(({ calendar }) => calendar?.of));
  return features
    .filter(({ name, calendar }, j) => !isUseful(j) && !calendar && !dates.has(name))
    .map(({ name }) => name);
}

/** The change with these columns dropped too, except for dates whose parts it needs. */
export function dropping(
  { learner, data }: Inquiry,
  change: Change,
  names: readonly string[],
): Change {
  const ignore = names.filter((name) => !change.calendar.includes(name));
  const left = data.features.length - ignore.length;
  const own = change.learner === null && { ...learner.spec.base?.options, ...learner.spec.options };
  const { maxFeatures = 0 }: Settings = { ...own, ...change.options };
  // A split cannot choose from more features than are left.
  const options = maxFeatures > left ? { ...change.options, maxFeatures: left } : change.options;
  return { ...change, options, ignore };
}

/** Each row's loss under a change that also drops the idle columns. */
export function assessDropping(inquiry: Inquiry, change: Change, idle: IdleColumns): Step<Losses> {
  const keyOf = ({ names }: IdleColumns["choices"][number]): string => JSON.stringify(names);
  const distinct = [...new Map(idle.choices.map((choice) => [keyOf(choice), choice])).values()];
  const steps = distinct.map(({ names }) =>
    assessChange(inquiry, dropping(inquiry, change, names)),
  );
  return mapStep(inOrder(steps), (results) => {
    const losses = new Float64Array(inquiry.data.rowCount);
    for (const choice of idle.choices) {
      const found = results[distinct.findIndex((other) => keyOf(other) === keyOf(choice))]!;
      for (const row of choice.rows) losses[row] = found[row]!;
    }
    return losses;
  });
}
