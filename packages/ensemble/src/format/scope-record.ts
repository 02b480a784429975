// What a model file stores about the rows to which its validation applies.
import * as v from "valibot";
import { count, finite } from "./value-records.ts";

export const scopeRecord = v.object({
  entities: v.array(v.object({ column: v.string(), codeHashes: v.array(count) })),
  times: v.array(v.object({ column: v.string(), latest: finite, timeCount: count })),
});

const fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const fingerprintRecord = v.object({
  // A copy, because a view would keep all the bytes of the file alive.
  bits: v.pipe(
    v.instance(Uint8Array),
    v.transform((bytes): Uint8Array => new Uint8Array(bytes)),
  ),
  sampledFraction: fraction,
  repeatRate: fraction,
  checksum: count,
  rowCount: count,
});
