export { type NeighborOptions, nearestNeighbors } from "./nearest-neighbors.ts";
export { type PolynomialOptions, polynomial } from "./polynomial.ts";
export { type RidgeOptions, ridge } from "./ridge.ts";
