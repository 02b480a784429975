import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { defineLearner } from "../learners/define-learner.ts";
import { runJob } from "./registry.ts";
import { runJobs } from "./run-jobs.ts";

const learner = defineLearner({ name: "mine", options: { level: 1 }, fit: () => () => 0 });
const task = { name: "echo", run: async ({ params }) => `inline ${params}` };

function* pieces(count, of = learner) {
  for (let params = 0; params < count; params++)
    yield { learner: of, datasets: [], path: `0/${params}`, params };
}

async function collect(results) {
  const all = [];
  for await (const result of results) all.push(result);
  return all;
}

/** An executor whose jobs end when the test says so. */
function manualExecutor(capacity) {
  const started = [];
  const execute = (job, signal) =>
    new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(new Error("stopped")));
      started.push({ job, signal, resolve, reject });
    });
  return { started, capacity, execute, offers: async (kind) => kind !== "local" };
}

test("without an executor, jobs run inline and in order", async () => {
  expect(await collect(runJobs(task, pieces(2), {}))).toEqual(["inline 0", "inline 1"]);
});

test("results come in the order of the work, and jobs are plain data", async () => {
  const executor = manualExecutor(3);
  const results = collect(runJobs(task, pieces(3), { executor }));
  await setImmediate();
  for (const { job, resolve } of executor.started.toReversed()) {
    resolve(job.params);
    await setImmediate();
  }
  expect(await results).toEqual([0, 1, 2]);
  expect(structuredClone(executor.started[1].job)).toEqual({
    task: "echo",
    learner: learner.spec,
    datasets: [],
    path: "0/1",
    params: 1,
  });
});

test("work is drawn only as there is room, and leaving early stops the rest", async () => {
  const executor = manualExecutor(2);
  const results = runJobs(task, pieces(Infinity), { executor });
  const first = results.next();
  await setImmediate();
  executor.started[0].resolve("done");
  expect((await first).value).toBe("done");
  await results.return();
  expect(executor.started.map(({ signal }) => signal.aborted)).toEqual([true, true]);
});

test("the failure reported is the earliest job's, and it stops the others", async () => {
  const executor = manualExecutor(3);
  const results = collect(runJobs(task, pieces(9), { executor }));
  await setImmediate();
  executor.started[1].reject(new Error("second"));
  await setImmediate();
  executor.started[0].reject(new Error("first"));
  await expect(results).rejects.toThrow("first");
  expect(executor.started).toHaveLength(3);
  expect(executor.started[2].signal.aborted).toBe(true);
});

test("a signal stops running jobs, and the call rejects with its reason", async () => {
  const [executor, controller] = [manualExecutor(2), new AbortController()];
  const results = collect(runJobs(task, pieces(9), { executor, signal: controller.signal }));
  await setImmediate();
  controller.abort("enough");
  await expect(results).rejects.toBe("enough");
  expect(executor.started.map(({ signal }) => signal.aborted)).toEqual([true, true]);
});

test("an inline run lets a timer in, so that it can be cancelled", async () => {
  const results = collect(runJobs(task, pieces(5_000_000), { signal: AbortSignal.timeout(1) }));
  await expect(results).rejects.toMatchObject({ name: "TimeoutError" });
});

test("a learner whose base cannot travel runs inline", async () => {
  const executor = manualExecutor(2);
  const nested = { spec: { kind: "bagging", options: {}, base: { kind: "local", options: {} } } };
  expect(await collect(runJobs(task, pieces(1, nested), { executor }))).toEqual(["inline 0"]);
  expect(executor.started).toEqual([]);
});

test("a worker rebuilds the learner from its registry, and refuses what it does not know", async () => {
  const registry = {
    tasks: [{ name: "describe", run: async (work) => work.learner.base.spec.options }],
    kinds: new Map([
      ["outer", (_options, base) => ({ base })],
      ["custom:mine", (options) => learner.with(options)],
    ]),
  };
  const spec = { kind: "outer", options: {}, base: learner.with({ level: 4 }).spec };
  expect(await runJob({ task: "describe", learner: spec }, registry)).toEqual({ level: 4 });
  await expect(runJob({ task: "other", learner: spec }, registry)).rejects.toThrow(
    /no task "other"/,
  );
  await expect(
    runJob({ task: "describe", learner: { kind: "constructor" } }, registry),
  ).rejects.toThrow(/no learner "constructor"/);
});
