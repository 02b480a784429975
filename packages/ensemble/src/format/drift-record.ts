// The reference distribution of each feature for drift checks, as a model file stores it.
import * as v from "valibot";
import { count, finite, numbers } from "./value-records.ts";

const columnDetails = v.object({
  followsTime: v.optional(v.boolean()),
  unseenRate: v.optional(finite),
  center: v.optional(finite),
  tails: v.optional(v.array(v.tuple([count, finite, finite]))),
  valueCorrelations: v.optional(numbers),
  missingCorrelations: v.optional(numbers),
});

const columnProfile = v.pipe(
  v.union([
    v.strictTuple([numbers, numbers, numbers]),
    v.tuple([numbers, numbers, numbers, columnDetails]),
  ]),
  v.check(([edges, frequencies]) => frequencies.length >= edges.length + 2),
);

export const driftRecord = v.object({
  rowCount: count,
  trainingRowCount: v.optional(count),
  clusterSizes: v.optional(numbers),
  columns: v.array(columnProfile),
});
