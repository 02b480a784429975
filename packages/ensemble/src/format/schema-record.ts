// The features, target and classes of a model, as its file stores them.
import * as v from "valibot";
import { count, label } from "./value-records.ts";

const missing = v.optional(v.array(v.union([v.string(), v.number()])));
const notation = v.object({
  decimal: v.optional(v.picklist([".", ","])),
  percent: v.optional(v.picklist(["fraction", "whole"])),
  firstYear: v.optional(count),
  clock: v.optional(v.picklist(["h:mm", "m:ss"])),
});
const calendar = v.optional(
  v.object({ of: v.string(), part: v.picklist(["weekday", "month", "hour"]) }),
);
const personal = v.optional(v.boolean());
const feature = v.variant("type", [
  v.object({
    name: v.string(),
    type: v.literal("numeric"),
    dateFormat: v.optional(v.string()),
    localTime: v.optional(v.object({ utcOffset: v.nullable(v.number()) })),
    unit: v.optional(v.string()),
    notation: v.optional(notation),
    missing,
    calendar,
    personal,
  }),
  v.object({
    name: v.string(),
    type: v.literal("categorical"),
    levels: v.array(label),
    missing,
    calendar,
    personal,
  }),
]);

export const schemaRecord = v.object({
  task: v.picklist(["regression", "classification"]),
  target: v.string(),
  targetColumn: v.optional(feature),
  features: v.pipe(v.array(feature), v.minLength(1)),
  classes: v.array(label),
});
