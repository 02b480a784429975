import type { Learner } from "@bagwood/core";
import { randomForest } from "@bagwood/ensemble";
import { canBeTrusted } from "@bagwood/ensemble/internal";
import { type Design, foldDesign, selfScoredDesign, timeless } from "./design.ts";
import { forestOf, rowsOutOfBag } from "./forest.ts";
import type { Scoring } from "./inquiry.ts";
import { countUnits } from "./summary.ts";
import { timeDesign } from "./time-design.ts";

const usualFolds = 5;

/** Rows go forward in time if they have any. Otherwise the learner scores itself, if it can. */
export function chooseDesign(
  table: Omit<Scoring, "design">,
  learner: Learner,
  maxFits = Infinity,
): Design {
  const { data, context } = table;
  const foldCount = Math.min(usualFolds, maxFits);
  if (data.times) return timeDesign(data);
  if (!scoresItself(table, learner)) return foldDesign(data, context.path, foldCount);
  return selfScoredDesign(data, context.path, learner.members ? "out-of-bag" : "folds");
}

/** Heavy weights can keep rows in every tree's sample, and then a forest cannot score itself. */
export function scoresItself(table: Omit<Scoring, "design">, learner: Learner): boolean {
  const data = timeless(table.data);
  if (!learner.leaveOut) return false;
  // Any other learner is compared with a forest, on the same rows.
  const forest = forestOf(learner, data) ?? forestOf(randomForest(), data)!;
  const rows = rowsOutOfBag({ ...table, data }, forest);
  return canBeTrusted({ method: "out-of-bag", rows }, data);
}

/** Fewer rows (or groups) than this cannot be cut into quarters that leave any out. */
const fewestToCut = 10;

export function canBeCut({ summary }: Scoring): boolean {
  return countUnits(summary) >= fewestToCut;
}
