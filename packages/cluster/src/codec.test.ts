import { penguins } from "@bagwood/datasets";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, encode } from "./codec.ts";
import { contentHash } from "./content-hash.ts";
import { orderOf } from "./store.ts";

const plainData = fc.anything({ withTypedArray: true, withBigInt: true, maxDepth: 2 });

test("plain data comes back exactly, under the same hash", () => {
  const awkward = [Number.NaN, -0, undefined, "\ud800", penguins()];
  fc.assert(
    fc.property(plainData, (value) => {
      const copy = decode(encode(value));
      expect(copy).toStrictEqual(structuredClone(value));
      expect(contentHash(copy)).toBe(contentHash(value));
    }),
    { seed: 1, examples: [[awkward]] },
  );
});

test("a function cannot be encoded", () => {
  expect(() => encode({ fit() {} })).toThrow(/could not be cloned/);
});

test("the hash tells look-alikes apart, and ignores the order of keys", () => {
  const values = [
    ...[0, -0, "0", 0n, null, undefined, Number.NaN, [], {}, [[]], [[], []], ["a", "b"], ["ab"]],
    ...[{ a: 1 }, [["a", 1]], new Int32Array(2), new Float64Array(1), new Set([1]), new Set([2])],
  ];
  expect(new Set(values.map(contentHash)).size).toBe(values.length);
  expect(contentHash({ a: 1, b: 2 })).toBe(contentHash({ b: 2, a: 1 }));
});

test("a job's hash changes with everything that its result depends on", () => {
  const learner = { kind: "tree", options: {} };
  const job = { task: "fit", learner, datasets: [penguins()], path: "0", params: 1 };
  const oneCellChanged = structuredClone(penguins());
  oneCellChanged.columns[2][100]++;
  const changes = [
    {},
    { task: "grow" },
    { learner: { kind: "tree", options: { maxDepth: 1 } } },
    { datasets: [oneCellChanged] },
    { path: "1" },
    { params: 2 },
  ];
  const hashes = changes.map((change) => orderOf({ ...job, ...change }).hash);

  expect(new Set(hashes).size).toBe(changes.length);
  expect(orderOf(structuredClone(job)).hash).toBe(hashes[0]);
});

test("a job that runs a user's code has a new hash every time", () => {
  const learner = { kind: "bagging", options: {}, base: { kind: "custom:mine", options: {} } };
  const job = { task: "fit", learner, datasets: [penguins()], path: "0", params: 1 };
  expect(orderOf(job).hash).not.toBe(orderOf(job).hash);
});
