// The conformal calibration of intervals and sets, as a model file stores it.
import * as v from "valibot";
import { longestTail } from "../analysis/conformal/tails.ts";
import { treeBlockRecord } from "./trees/tree-block.ts";
import { count, finite } from "./value-records.ts";

export const tail = v.pipe(v.array(finite), v.maxLength(longestTail));

export const intervalCalibrationRecord = v.object({
  treesBelow: v.array(treeBlockRecord),
  treesAbove: v.array(treeBlockRecord),
  unit: v.number(),
  bands: v.array(v.object({ upTo: v.number(), below: tail, above: tail })),
  low: v.number(),
  high: v.number(),
  hasTestedBounds: v.optional(v.boolean()),
  clusterAllowance: v.optional(finite),
  horizonGrowth: v.optional(
    v.object({
      featureIndex: count,
      lastTime: finite,
      referenceHorizon: finite,
      fraction: finite,
      isQuadratic: v.boolean(),
    }),
  ),
});
