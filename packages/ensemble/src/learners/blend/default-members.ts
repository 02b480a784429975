import type { Dataset, Learner } from "@bagwood/core";
import { activeRows } from "@bagwood/core/internal/data";
import { extraTrees, randomForest } from "../bagging/forest.ts";
import { boosting } from "../boosting/boosting.ts";
import { iteratedBagging } from "../iterated-bagging/iterated-bagging.ts";
import { linear, passSize } from "../linear/linear.ts";

/** Up to this many cells, members that gain a little for several forests' time are worth it. */
const smallTable = 100_000;
/** The largest {@link passSize} at which each linear model costs no more than the trees do. */
const largestPass = { straight: 50e6, bent: 3e6 };
const pieces = 4;

/**
 * The candidates of `blend()`. Boosting wins most often. The others are there for the tables where
 * it does not: forests where rows nearly repeat, and linear models where rows are few or the truth
 * is smooth.
 */
export function defaultMembers(data: Dataset): Learner[] {
  const isSmall = activeRows(data).length * data.features.length <= smallTable;
  const hasNumbers = data.features.some(({ type }) => type === "numeric");
  // Four fifths of the rows make better extra trees than a bootstrap's 63%, but leave fewer out.
  const fuller = { replace: false, sampleSize: { fraction: 0.8 }, nEstimators: 200 };
  const members = [
    boosting(),
    randomForest(),
    extraTrees({ maxFeatures: { fraction: 0.5 }, ...(isSmall && !data.weights && fuller) }),
    isSmall &&
      data.classes.length !== 1 &&
      data.classes.length <= 2 &&
      iteratedBagging(extraTrees({ maxFeatures: { fraction: 0.8 } })),
    passSize(data, 1) <= largestPass.straight && linear(),
    hasNumbers &&
      passSize(data, pieces) <= largestPass.bent && {
        ...linear({ pieces }),
        name: "piecewise-linear",
      },
  ];
  return members.filter((member) => member !== false);
}
