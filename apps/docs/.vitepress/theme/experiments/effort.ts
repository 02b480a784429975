/**
 * How many training sets and test points each kind of experiment uses: enough for a steady figure,
 * and few enough to redraw within a second. The figures' commands repeat them.
 */
export const effort = {
  curves: { replicates: 41, testSize: 400 },
  trees: { replicates: 41, testSize: 500 },
  /** For a difference between learners that is small beside their errors. */
  differences: { replicates: 61, testSize: 300 },
  ensembles: { replicates: 21, testSize: 300 },
  forests: { replicates: 11, testSize: 300 },
} as const;

/** The size of an ensemble that has no control for it. */
export const fixedTrees = 20;

export const depths = [1, 2, 3, 4, 5, 6, 8, 10, 12];
export const sizes = [25, 50, 100, 200, 400, 800];
export const bagSizes = [1, 2, 5, 10, 30];
export const stageCounts = [1, 2, 3, 4];
export const roundCounts = [1, 3, 10, 30, 100, 300];

/** The values of `maxFeatures` to try on each problem. The last is all of them. */
export const featureCounts = {
  friedman1: [1, 2, 3, 6, 10],
  friedman2: [1, 2, 3, 4],
  peak20: [1, 3, 6, 20],
};
