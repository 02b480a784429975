import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { ridge } from "@bagwood/baselines";
import { defineLearner, fromMatrix, InputError } from "@bagwood/core";
import { friedman1, iris, penguins } from "@bagwood/datasets";
import { correlation, decompose, sweep } from "@bagwood/decomposition";
import { bagging, blend, boosting, iteratedBagging, linear, randomForest } from "@bagwood/ensemble";
// The built package, because a worker needs a real file.
import { threads } from "@bagwood/parallel";
import { decisionTree } from "@bagwood/tree";
import { describe, expect, test, vi } from "vitest";
import guess, { endless, faulty, threadsOnly } from "../test/learners.mjs";

const modules = [new URL("../test/learners.mjs", import.meta.url)];
const pool = (count) => threads({ count, modules });
const small = { trainSize: 30, replicates: 6, testSize: 20 };
const failureOf = (work) => work.then(expect.unreachable, (error) => error);

describe.each([
  [
    "a forest with its out-of-bag figures",
    async (run) => {
      const { trees, outOfBag } = await randomForest({ nEstimators: 80 }).fit(penguins(), run);
      return { trees, predictions: outOfBag.predictions, error: outOfBag.error };
    },
  ],
  [
    "a forest on a table large enough for the threads to share its columns and ranks",
    async (run) => {
      const forest = randomForest({ nEstimators: 9, maxDepth: 4, outOfBag: false });
      return (await forest.fit(friedman1().draw(12_000), run)).trees;
    },
  ],
  [
    "boosting, whose folds move from thread to thread",
    async (run) => {
      const { trees, outOfBag, chosen } = await boosting({ maxDepth: 2 }).fit(penguins(), run);
      return { trees, error: outOfBag.error, chosen };
    },
  ],
  [
    "a blend, with a user's learner among its candidates",
    async (run) => {
      const stages = iteratedBagging().with({ nEstimators: 20 });
      const data = friedman1().draw(60);
      const model = await blend([linear(), stages, guess]).fit(data, run);
      return [model.outputs(data), model.outOfBag];
    },
  ],
  [
    "a decomposition of a blend",
    (run) => decompose(blend([linear(), decisionTree()]), friedman1(), { ...small, ...run }),
  ],
  ["a decomposition", (run) => decompose(decisionTree(), friedman1(), { ...small, ...run })],
  [
    "a decomposition of a table",
    (run) => decompose(decisionTree(), iris(), { replicates: 6, ...run }),
  ],
  [
    "a decomposition of a user's learner, bagged",
    (run) => {
      const learner = bagging(guess.with({ scale: 2 }), { nEstimators: 4 });
      return decompose(learner, friedman1(), { ...small, ...run });
    },
  ],
  ["a baseline", (run) => decompose(ridge(), friedman1(), { ...small, ...run })],
  [
    "a sweep",
    (run) =>
      sweep(decisionTree(), friedman1(), { ...small, vary: "maxDepth", values: [1, 3], ...run }),
  ],
  [
    "a correlation",
    (run) => correlation(randomForest({ nEstimators: 5 }), friedman1(), { ...small, ...run }),
  ],
])("%s", (_name, study) => {
  test("has the same bits inline and on 1, 2 and 3 threads, and others with another seed", async () => {
    const inline = await study({ seed: 1 });
    for (const count of [1, 2, 3]) {
      const executor = pool(count);
      const execute = vi.spyOn(executor, "execute");
      expect(await study({ seed: 1, executor })).toStrictEqual(inline);
      expect(execute.mock.calls.length).toBeGreaterThan(1);
      execute.mockRestore();
    }
    const figures = ({ seed: _, protocol: __, ...rest }) => rest;
    expect(figures(await study({ seed: 2, executor: pool(2) }))).not.toEqual(figures(inline));
  });
});

test("a module's learner runs on a thread, and any other runs inline", async () => {
  const options = { ...small, executor: pool(2) };
  await expect(decompose(bagging(threadsOnly), friedman1(), options)).resolves.toBeDefined();

  const fit = vi.fn(() => () => 0);
  await decompose(defineLearner({ name: "local", fit }), friedman1(), options);
  expect(fit).toHaveBeenCalledTimes(small.replicates);
});

test.each([
  ["throws", friedman1(), "the matrix is singular"],
  ["nan", friedman1(), "returned NaN"],
  ["shape", friedman1(), "returned [1, 2, 3]"],
  ["label", iris(), "returned 7"],
])("a learner's fault (%s) gives the same error as inline", async (fault, data, words) => {
  const study = (executor) => decompose(faulty.with({ fault }), data, { replicates: 6, executor });
  const inline = await failureOf(study());
  const error = await failureOf(study(pool(2)));

  expect(error).toBeInstanceOf(InputError);
  expect(error).toMatchObject({ code: "learner-failed", message: inline.message });
  expect(error.wording).toEqual(inline.wording);
  expect(error.message).toMatch(/replicate 1: Learner "faulty"/);
  expect(error.message).toContain(words);
  expect(error.cause.cause.name).toBe(inline.cause.cause.name);
});

describe("a learner in an endless loop", () => {
  const newCounter = () => new Int32Array(new SharedArrayBuffer(4));
  const comesToRest = (counter) =>
    vi.waitFor(async () => {
      const before = Atomics.load(counter, 0);
      await sleep(200);
      expect(Atomics.load(counter, 0)).toBe(before);
    }, 20_000);

  test("is stopped by the signal, while another study on the same threads goes on", async () => {
    const counter = newCounter();
    const stop = new AbortController();
    const options = { ...small, executor: pool(1) };
    const stuck = decompose(endless.with({ counter }), friedman1(), {
      ...options,
      signal: stop.signal,
    });
    const other = decompose(decisionTree(), friedman1(), options);
    await vi.waitUntil(() => Atomics.load(counter, 0) !== 0, 20_000);
    stop.abort("enough");

    await expect(stuck).rejects.toBe("enough");
    await comesToRest(counter);
    expect(await other).toEqual(await decompose(decisionTree(), friedman1(), small));
  });

  test("is stopped by the failure of an earlier replicate", async () => {
    const firstTargets = [];
    const spy = defineLearner({
      name: "spy",
      fit: (_x, y) => firstTargets.push(y[0]) && (() => 0),
    });
    await decompose(spy, friedman1(), small);
    const counter = newCounter();
    const learner = endless.with({ counter, failOn: firstTargets[0] });

    const study = decompose(learner, friedman1(), { ...small, executor: pool(2) });
    await expect(study).rejects.toThrow(/replicate 1: .*gave up/);
    await comesToRest(counter);
  });
});

test("a thread that dies fails its study, and is replaced", async () => {
  const options = { ...small, executor: pool(1) };
  await expect(
    decompose(faulty.with({ fault: "exits" }), friedman1(), options),
  ).rejects.toMatchObject({
    code: "executor-unavailable",
    message: expect.stringContaining("A worker thread died: it exited with code 3."),
  });
  await expect(decompose(threadsOnly, friedman1(), options)).resolves.toBeDefined();
});

test("options that cannot be sent are refused", async () => {
  const study = decompose(guess.with({ scale: () => 1 }), friedman1(), { executor: pool(1) });
  await expect(study).rejects.toThrow(/options must be plain data/);
});

test("a module that does not load fails the call, naming it", async () => {
  const executor = threads({ count: 1, modules: ["./no-such-module.mjs"] });
  const fit = randomForest().fit(fromMatrix([[1], [2]], [3, 4]), { executor });
  await expect(fit).rejects.toThrow(/could not load file:.*no-such-module\.mjs/);
});

test("threads that were handed a job straight away still say what they offer", async () => {
  const executor = threads({ count: 1 });
  const job = { task: "none", learner: decisionTree().spec, datasets: [], path: "0" };
  await expect(executor.execute(job, new AbortController().signal)).rejects.toThrow(/no task/);
  expect(await executor.offers("tree")).toBe(true);
});

test("options are checked, and equal options share their threads", () => {
  expect(() => threads({ count: 0 })).toThrow(/count must be a whole number from 1/);
  expect(() => threads({ module: [] })).toThrow(/Did you mean "modules"/);
  expect(threads({ count: 2 })).toBe(threads({ count: 2 }));
});

test("a program ends when its work does, without waiting for idle threads", async () => {
  const program = `
    import { fromMatrix, randomForest } from "@bagwood/ensemble";
    import { threads } from "@bagwood/parallel";
    const data = fromMatrix([[1], [2]], [3, 4]);
    const model = await randomForest().fit(data, { executor: threads({ count: 1 }) });
    // Runs only if something else keeps the program alive.
    setTimeout(() => console.log("kept alive"), 5000).unref();
    console.log(model.trees.length);`;
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ["--input-type=module", "--eval", program],
    { cwd: import.meta.dirname },
  );
  expect(stdout).toBe("100\n");
});

test("500 fits that share a signal leave memory flat", async () => {
  const script = fileURLToPath(new URL("../test/many-fits.mjs", import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, ["--expose-gc", script]);
  const [before, after] = JSON.parse(stdout);
  // The 500 training sets take 13 MB.
  expect(after - before).toBeLessThan(1e6);
});

test("bundlers are told to leave the import of a user's module alone", () => {
  for (const platform of ["node", "browser"]) {
    const worker = readFileSync(new URL(`../dist/${platform}/worker.js`, import.meta.url), "utf8");
    const imports = worker.match(/\bimport\([^)]*\)/g);
    expect(imports).toEqual([expect.stringMatching(/@vite-ignore.*webpackIgnore: true/s)]);
  }
});
