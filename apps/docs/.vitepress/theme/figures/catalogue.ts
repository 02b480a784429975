export { boundary } from "./boundary.ts";
export { ideal, split, votes } from "./comparisons.ts";
export { bags, fan, fans } from "./curves.ts";
export { law } from "./law.ts";
export { leftOut as "left-out" } from "./left-out.ts";
export { rounds, stages } from "./lowering.ts";
export { identity, majority, outOfBag as "out-of-bag", stumps } from "./members.ts";
export { depth, features, size } from "./sweeps.ts";
