import { Deserializer, Serializer } from "node:v8";
import { InputError } from "@bagwood/core";
import { en, ja } from "@bagwood/core/internal/messages";

/** The most that Redis takes in one value. */
const mostBytes = 512 * 2 ** 20;

// These are the classes behind postMessage, so a value arrives just as it would on a thread.
// v8.serialize would instead bring typed arrays back as views into one shared buffer.

/** Writes plain data as bytes, exactly. */
export function encode(value: unknown): Buffer {
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(value);
  const bytes = serializer.releaseBuffer();
  if (bytes.length <= mostBytes) return bytes;
  const size = Math.ceil(bytes.length / 2 ** 20);
  throw new InputError("too-large", {
    en: en`A dataset or result takes ${size} MiB, and Redis holds at most 512 MiB in one value. Use
      fewer rows or columns, or run on threads.`,
    ja: ja`データまたは結果が ${size} MiB あり、Redis の 1 つの値の上限 512 MiB を超えます。行か列を減らすか、
      スレッドで実行してください。`,
  });
}

/** Reads what {@link encode} wrote. The format holds data only, never code. */
export function decode<Value>(bytes: Buffer): Value {
  const deserializer = new Deserializer(bytes);
  deserializer.readHeader();
  return deserializer.readValue();
}
