import { createHash, type Hash } from "node:crypto";
import { encode } from "./codec.ts";

/**
 * Names plain data by its content. The encoded bytes would not do, since they also depend on the
 * order of keys and on how the engine happens to store a number or a string.
 */
export function contentHash(value: unknown): string {
  const hash = createHash("sha256");
  feed(hash, value);
  return hash.digest("base64url");
}

/** Each part begins with its type and its length, so no two values give the same stream. */
function feed(hash: Hash, value: unknown): void {
  if (ArrayBuffer.isView(value)) {
    hash.update(`${value.constructor.name} ${value.byteLength};`);
    hash.update(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
  } else if (Array.isArray(value)) {
    hash.update(`array ${value.length};`);
    for (const item of value) feed(hash, item);
  } else if (Object(value) !== value) {
    const text = Object.is(value, -0) ? "-0" : String(value);
    hash.update(`${typeof value} ${JSON.stringify(text)};`);
  } else if (Object.getPrototypeOf(value) === Object.prototype) {
    hash.update("object;");
    feed(
      hash,
      Object.entries(value as object).sort(([a], [b]) => (a < b ? -1 : 1)),
    );
  } else {
    hash.update("encoded;");
    feed(hash, encode(value));
  }
}
