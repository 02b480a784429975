// For Bagwood's own packages. It may change in any release.

export { countBelow } from "./count-below.ts";
export { estimate } from "./estimate.ts";
export { exp, log, logistic, softmax } from "./exponential.ts";
export { hashNumber } from "./hash.ts";
export { isSkewed } from "./is-skewed.ts";
export { mean, sampleVariance, sum } from "./moments.ts";
export { findOutlierTails, type OutlierTail } from "./outlier-tails.ts";
export { randomIndex, randomNormal, randomOrder, randomStream } from "./random.ts";
export { weightedQuantiles } from "./weighted-quantiles.ts";
