// The kernel's interface. src/kernel.ts declares the same names for the host.
//
// basics/  memory, sorting and random numbers
// data/    columns, their ranks, and targets, which are loaded in that order
// tree/    a fitted tree: its layout, writing it, and walking rows down it
// cart/    growing one tree by exact search
// boost/   growing many small trees on binned columns, each on the residuals of those before
// shap/    sharing a tree's output out among the features
export { outOfMemory, reserve, scratch } from "./basics/memory";
export { seedRandom } from "./basics/random";
export { beginFold, beginRounds, boost, reserveBoosting } from "./boost/round";
export { placeRows, scoreBytes, scores } from "./boost/rows";
export { explainedFraction } from "./boost/value-leaves";
export { grow, reserveCart } from "./cart/grow";
export { columns, reserveColumns } from "./data/columns";
export {
  levelCounts,
  rankColumn,
  rankCountOf,
  ranksOf,
  reserveRanks,
  setRankCount,
  widthOf,
} from "./data/ranks";
export { reserveTargets, rowWeights, targets } from "./data/targets";
export * from "./settings";
export { explainTree, quadrature, reserveShapFrames } from "./shap/explain";
export {
  mostPathFeatures,
  reserveShapTree,
  shapLevels,
  shapNodes,
  shapShares,
  shapWeights,
  surveyTree,
} from "./shap/survey";
export {
  leafWeights,
  levelCount,
  levels,
  nodeCount,
  nodes,
  shareCount,
  shares,
} from "./tree/output";
export {
  addOutputs,
  admitTree,
  countOutputs,
  givenLevels,
  givenNodes,
  givenRows,
  givenShares,
  listOutputs,
} from "./tree/predict";
