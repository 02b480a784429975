import { fromMatrix } from "@bagwood/core";
import { expect, test } from "vitest";
import { createDatasetLedger } from "./dataset-ledger.ts";
import { loadLearners } from "./load-learners.ts";
import { createService } from "./service.ts";
import { createPacker } from "./shared-columns.ts";
import { transferables } from "./transferables.ts";

const module = (source) => `data:text/javascript,${encodeURIComponent(source)}`;
const dataset = (target) => fromMatrix([[1], [2]], [target, 5]);
const jobOn = (...datasets) => ({ task: "echo", learner: { kind: "none" }, datasets, path: "" });

test("a shared dataset is sent once and keeps its identity, while one-use ones are released", async () => {
  const echo = { name: "echo", run: async ({ datasets }) => datasets };
  const service = createService([{ tasks: [echo], kinds: new Map([["none", () => ({})]]) }]);
  const deliver = createDatasetLedger(createPacker());
  const shared = dataset(-1);
  const copies = new Set();
  let held = 0;
  for (let i = 0; i < 1000; i++) {
    const delivery = deliver(jobOn(shared, dataset(i)), []);
    held += delivery.added.length - delivery.released.length;
    const [copy, own] = (await service.run(structuredClone(delivery))).result.result;
    copies.add(copy);
    expect([held, own.targets[0]]).toEqual([2, i]);
  }
  expect(copies.size).toBe(1);
});

test("a dataset stays while a waiting job uses it", () => {
  const deliver = createDatasetLedger(createPacker());
  const [first, second] = [jobOn(dataset(2)), jobOn(dataset(3))];
  deliver(first, []);
  expect(deliver(second, [first]).released).toEqual([]);
  expect(deliver(first, [])).toMatchObject({ added: [], released: [1] });
});

test("only large buffers that the result alone owns are moved, each once", () => {
  const [own, column, pooled] = [1, 2, 3].map(() => new Float64Array(1000));
  const result = [{ own, again: own, column, part: pooled.subarray(1), tiny: new Int32Array(2) }];
  const moved = transferables(result, [{ columns: [column] }]);
  expect(moved).toHaveLength(1);
  expect(moved[0]).toBe(own.buffer);
});

test("a module without learners, or with two of one name, is refused", async () => {
  const learner = '{ name: "twin", spec: { kind: "custom:twin" } }';
  await expect(loadLearners([module("export default 1")])).rejects.toThrow(/exports no learner/);
  await expect(
    loadLearners([module(`export const a = ${learner}, b = ${learner}`)]),
  ).rejects.toThrow(/two learners named "twin"/);
});

test("a plain definition counts as one learner, however often it is exported", async () => {
  const source = 'export const mine = { name: "mine", fit() {} }; export default mine;';
  expect([...(await loadLearners([module(source)])).keys()]).toEqual(["custom:mine"]);
});
