// Validators of the primitive values that several records of a model file share.
import * as v from "valibot";

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const finite = v.pipe(v.number(), v.finite());
export const orNaN = v.union([v.number(), v.nan()]);
export const orNull = v.nullable(v.number());
export const numbers = v.array(v.number());
export const label = v.union([v.string(), v.number(), v.boolean()]);

/** Returns `input` without any field that `schema` lacks, or throws with the path of the first fault. */
export function parseRecord<Schema extends v.GenericSchema>(
  schema: Schema,
  input: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, input, { abortEarly: true });
  if (!success) throw new Error(`${v.getDotPath(issues[0]) ?? "the body"} is invalid`);
  return output;
}
