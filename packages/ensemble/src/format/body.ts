// The body of a model file, which is CBOR. Every later release must read it as it is described here.
import * as v from "valibot";
import { intervalCalibrationRecord, tail } from "./calibration-record.ts";
import { driftRecord } from "./drift-record.ts";
import { nodeRecord, priors, spec } from "./graph-record.ts";
import { schemaRecord } from "./schema-record.ts";
import { fingerprintRecord, scopeRecord } from "./scope-record.ts";
import { dataWarningRecord, validationRecord } from "./validation-record.ts";
import { count, orNaN, orNull, parseRecord } from "./value-records.ts";

const estimate = v.object({ value: orNaN, standardError: orNaN, low: orNaN, high: orNaN });

const shape = v.object({
  schema: schemaRecord,
  facts: v.object({
    spec,
    seed: v.union([v.number(), v.string()]),
    voting: v.picklist(["average", "majority"]),
    priors: v.nullable(priors),
    nEstimators: v.optional(count),
    chosen: v.optional(v.record(v.string(), v.number())),
    threshold: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
    outOfBag: v.nullable(validationRecord),
    permutationImportance: v.nullable(v.array(estimate)),
    dataChecksum: orNull,
    dataWarnings: v.optional(v.array(dataWarningRecord)),
    scope: v.optional(scopeRecord),
    fingerprint: v.optional(fingerprintRecord),
    setCutoffs: v.optional(tail),
    classCutoffs: v.optional(v.array(tail)),
    profile: v.optional(driftRecord),
  }),
  root: nodeRecord,
  spread: v.optional(intervalCalibrationRecord),
});

type Body = v.InferOutput<typeof shape>;

/** Whether everything that is indexed by class or by feature has one entry for each. */
function sizesAgree({ schema, facts }: Body): boolean {
  const { task, classes, features } = schema;
  const given = features.filter(({ calendar }) => !calendar);
  const scores = facts.outOfBag?.scores;
  const table = scores?.task === "classification" ? scores : undefined;
  const perClass = [facts.priors, table?.byClass, table?.confusion, ...(table?.confusion ?? [])];
  return (
    (task === "regression") === (classes.length === 0) &&
    perClass.every((list) => !list || (task !== "regression" && list.length === classes.length)) &&
    features.every(({ calendar }, j) =>
      calendar ? given.some(({ name }) => name === calendar.of) : j < given.length,
    ) &&
    [...(facts.scope?.entities ?? []), ...(facts.scope?.times ?? [])].every(({ column }) =>
      features.some(({ name }) => name === column),
    ) &&
    (facts.threshold === undefined || classes.length === 2) &&
    (facts.classCutoffs ?? classes).length === classes.length &&
    (facts.profile?.columns ?? features).length === features.length &&
    (facts.permutationImportance ?? features).length === features.length
  );
}

/** Returns the body without any field that the format lacks, or throws saying where it is wrong. */
export function parseBody(body: unknown): Body {
  const output = parseRecord(shape, body);
  if (!sizesAgree(output)) throw new Error("its lists do not match its classes and features");
  return output;
}
