// What the host sets by name before it grows a tree. It has validated them.
// biome-ignore-all lint/style/useConst: the host assigns them, which a constant would not allow.

export let maxDepth: i32 = 0;
export let minSamplesLeaf: i32 = 1;
/** At least twice `minSamplesLeaf`. */
export let minSamplesSplit: i32 = 2;
export let maxFeatures: i32 = 1;

/** Whether each feature offers one random cut (extra trees) in place of its best. */
export let randomCuts: bool = false;
/** Whether a category's gain counts for less by what luck would give it. */
export let discountsLuck: bool = false;

// The host divided targets and weights by these powers of two. Leaves undo that, exactly.
export let targetUnit: f64 = 1;
export let weightUnit: f64 = 1;

// Boosting alone.
/** Whether all the nodes of one depth share a split. If so, `randomCuts` is off. */
export let symmetric: bool = false;
/** The most bins of a numeric feature, from 2 to 255. */
export let gridBins: i32 = 255;
/** The chance that a training row helps to choose a round's splits. */
export let sampleShare: f64 = 1;
export let leafPenalty: f64 = 0;
export let learningRate: f64 = 1;
