import { encode } from "cborg";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CborReader } from "./cbor-reader.ts";

const read = (bytes, isPacked = () => false) => new CborReader(bytes).item(isPacked);

test("it reads whatever cborg writes", () => {
  const half = fc
    .integer({ min: -2047, max: 2047 })
    .chain((n) => fc.constantFrom(n / 8, n / 2 ** 24));
  const number = fc.oneof(fc.maxSafeInteger(), fc.integer(), fc.double(), fc.float(), half);
  const { item } = fc.letrec((tie) => ({
    item: fc.oneof(
      { maxDepth: 3 },
      number.filter((value) => !Object.is(value, -0)),
      fc.constantFrom(true, false, null, Infinity, -Infinity, NaN, "\ufeffmarked"),
      fc.string({ unit: "grapheme", maxLength: 300 }),
      fc.uint8Array(),
      fc.array(tie("item")),
      fc.dictionary(fc.string(), tie("item"), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(item, (value) => void expect(read(Uint8Array.from(encode(value)))).toEqual(value)),
    { seed: 1, numRuns: 500 },
  );
});

test("a packed array is left as the bytes of its items", () => {
  const { a, b } = read(encode({ a: [1, 300, 0.5], b: [2] }), ([key]) => key === "a");
  const reader = new CborReader(a);
  expect([reader.number(), reader.number(), reader.number(), b]).toEqual([1, 300, 0.5, [2]]);
  expect(reader.finished).toBe(true);
});

test("a length beyond the end is refused before anything is made", () => {
  expect(() => read(Uint8Array.of(0x9a, 0x7f, 0xff, 0xff, 0xff, 0))).toThrow("not CBOR");
});
