import { getEventListeners } from "node:events";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { defineLearner, InputError } from "@bagwood/core";
import { friedman1, penguins } from "@bagwood/datasets";
import { correlation, decompose, sweep } from "@bagwood/decomposition";
import { bagging, blend, randomForest } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { expect, test, vi } from "vitest";
import { gatedStudy, replicates } from "../gated-study.mjs";
import { endless, failing, gated } from "../learners.mjs";
import { createRig, until } from "../rig.ts";

const small = { trainSize: 30, replicates: 16, testSize: 20 };
const treeStudy = (run) => decompose(decisionTree(), friedman1(), { ...small, ...run });

test("studies that share a server and two workers have the same bits as inline", async (context) => {
  const rig = await createRig(context);
  await rig.redis();
  const workers = await Promise.all([rig.worker(), rig.worker()]);
  rig.openGate();
  const mine = bagging(gated.with({ log: rig.log, gate: rig.gate }), { nEstimators: 2 });
  const studies = [
    async (run) => {
      const { trees, outOfBag } = await randomForest({ nEstimators: 80 }).fit(penguins(), run);
      return { trees, predictions: outOfBag.predictions, error: outOfBag.error };
    },
    async (run) => (await blend().fit(penguins(), run)).outputs(penguins()),
    treeStudy,
    (run) => treeStudy({ ...run, seed: 2 }),
    (run) => decompose(mine, friedman1(), { ...small, ...run }),
    (run) => sweep(decisionTree(), penguins(), { vary: "maxDepth", values: [1, 3], ...run }),
    (run) => correlation(randomForest({ nEstimators: 5 }), friedman1(), { ...small, ...run }),
  ];
  const clusters = [rig.cluster(), rig.cluster()];

  const results = await Promise.all(
    studies.map((study, i) => study({ executor: clusters[i % 2].executor })),
  );

  for (const [i, study] of studies.entries()) expect(results[i]).toStrictEqual(await study({}));
  expect(new Set(rig.fits().map(({ pid }) => pid))).toEqual(new Set(workers.map(({ pid }) => pid)));
  expect(clusters.flatMap(({ warnings }) => warnings)).toEqual([]);
  expect(workers.map(({ stderr }) => stderr)).toEqual(["", ""]);

  const client = rig.client();
  await vi.waitFor(async () => {
    const keys = await client.keys("*");
    const lifetimes = await Promise.all(keys.map((key) => client.ttl(key)));
    expect(keys.filter((_, i) => lifetimes[i] === -1)).toEqual([]);
  }, 30_000);
});

test("quick jobs travel in batches, and their dataset reaches a worker once", async (context) => {
  const rig = await createRig(context);
  await rig.redis();
  await rig.worker({ modules: [] });
  const client = rig.client();
  const monitor = await client.monitor();
  context.onTestFinished(() => monitor.disconnect());
  const commands = [];
  monitor.on("monitor", (_time, [name, key]) => commands.push(`${name.toLowerCase()} ${key}`));
  const count = (start) => commands.filter((command) => command.startsWith(start)).length;

  const stumps = randomForest({ nEstimators: 5000, maxDepth: 1, outOfBag: false });
  await stumps.fit(penguins(), { executor: rig.cluster().executor });
  await client.get("the end");
  await until(() => count("get the end"));

  expect(count("set bagwood:result:")).toBe(200);
  expect(count("set bagwood:batch:")).toBeLessThan(100);
  expect([count("set bagwood:dataset:"), count("get bagwood:dataset:")]).toEqual([1, 1]);
});

test("a learner that always fails ends the run with its own error, after three tries", async (context) => {
  const rig = await createRig(context);
  await rig.redis();
  await rig.worker();
  const study = (executor) =>
    decompose(failing.with({ log: rig.log }), friedman1(), { ...small, executor }).catch((e) => e);

  const error = await study(rig.cluster().executor);

  expect(error).toBeInstanceOf(InputError);
  const { message, wording } = await study();
  expect(error).toMatchObject({ code: "learner-failed", message, wording });
  expect(error.message).toContain("the matrix is singular");
  const sets = rig.fits().map(({ set }) => set);
  expect(Math.max(...sets.map((set) => sets.filter((other) => other === set).length))).toBe(3);
});

test("cancelling frees a worker from an endless loop", async (context) => {
  const rig = await createRig(context);
  await rig.redis();
  await rig.worker();
  const { executor } = rig.cluster();
  const stop = new AbortController();
  const options = { ...small, executor, signal: stop.signal };
  const stuck = decompose(endless.with({ log: rig.log }), friedman1(), options);
  await until(() => rig.fits().length > 0);
  stop.abort("enough");

  await expect(stuck).rejects.toBe("enough");
  expect(await treeStudy({ executor })).toStrictEqual(await treeStudy());
});

test("without workers a study gives a hint, and goes on when one starts", async (context) => {
  const rig = await createRig(context);
  await rig.redis();
  const [builtIn, custom] = [rig.cluster(), rig.cluster()];
  const options = { log: rig.log, gate: rig.gate, freeFits: replicates };
  const results = Promise.all([
    treeStudy({ executor: builtIn.executor }),
    gatedStudy(options, { executor: custom.executor }),
  ]);
  await until(() => builtIn.warnings.length > 0 && custom.warnings.length > 0);
  await rig.worker();

  expect(await results).toStrictEqual([await treeStudy(), await gatedStudy(options)]);
  expect(builtIn.warnings).toMatchObject([
    { code: "no-workers", message: expect.stringContaining("bagwood worker --redis") },
  ]);
  expect(custom.warnings[0].message).toMatch(/learner "gated".*--learner/);
});

test("a user's code comes only from the workers' own files", async (context) => {
  const rig = await createRig(context);
  await rig.redis();
  const file = join(rig.folder, "constant.mjs");
  const core = import.meta.resolve("@bagwood/core");
  const write = (value) =>
    writeFile(
      file,
      `import { defineLearner } from "${core}";
      export default defineLearner({ name: "constant", fit: () => () => ${value} });`,
    );
  const constant = (value, name = "constant") => defineLearner({ name, fit: () => () => value });
  const study = (learner, run) => decompose(learner, friedman1(), { ...small, ...run });
  const onCluster = (run) => study(constant(0), { ...run, executor: rig.cluster().executor });

  await write(1);
  const first = await rig.worker({ modules: [file] });
  expect(await onCluster()).toStrictEqual(await study(constant(1)));

  const { executor, warnings } = rig.cluster();
  const unknown = constant(5, "unknown");
  expect(await study(unknown, { executor })).toStrictEqual(await study(unknown));
  expect(warnings).toMatchObject([{ code: "learner-not-offered" }]);

  await write(2);
  await expect(onCluster({ seed: 1 })).rejects.toThrow(/has changed since worker .* started/);
  await rig.worker({ modules: [file] });
  await expect(onCluster()).rejects.toThrow(/different code for the learner "constant"/);

  // The results of the old code are still in Redis, and must not be resumed from.
  await first.stop("SIGTERM");
  expect(await onCluster()).toStrictEqual(await study(constant(2)));
});

test("a change to a file that a user's learner imports changes the result", async (context) => {
  const rig = await createRig(context);
  await rig.redis();
  const learnerPath = join(rig.folder, "constant.mjs");
  await writeFile(
    learnerPath,
    `import { defineLearner } from "${import.meta.resolve("@bagwood/core")}";
    import { value } from "./value.mjs";
    export default defineLearner({ name: "constant", fit: () => () => value });`,
  );
  const { executor } = rig.cluster();

  for (const value of [1, 2]) {
    await writeFile(join(rig.folder, "value.mjs"), `export const value = ${value};`);
    const worker = await rig.worker({ modules: [learnerPath] });
    const learner = defineLearner({ name: "constant", fit: () => () => value });
    expect(await decompose(learner, friedman1(), { ...small, executor })).toStrictEqual(
      await decompose(learner, friedman1(), small),
    );
    await worker.stop("SIGTERM");
  }
});

test("a study of a built-in learner resumes from the results in Redis", async (context) => {
  const rig = await createRig(context);
  await rig.redis();
  const worker = await rig.worker();
  await treeStudy({ executor: rig.cluster().executor, replicates: 8 });
  const client = rig.client();
  const storedKeys = await client.keys("bagwood:result:*");
  await treeStudy({ executor: rig.cluster().executor });
  await worker.stop("SIGTERM");

  expect(storedKeys).toHaveLength(8);
  expect(await client.keys("bagwood:result:*")).toHaveLength(small.replicates);
  expect(await treeStudy({ executor: rig.cluster().executor })).toStrictEqual(await treeStudy());
});

test("a finished run leaves no listener on its signal, which would keep its data alive", async (context) => {
  const rig = await createRig(context);
  await rig.redis();
  await rig.worker({ modules: [] });
  const { executor } = rig.cluster();
  const execute = vi.spyOn(executor, "execute");

  await treeStudy({ executor, signal: new AbortController().signal });

  expect(getEventListeners(execute.mock.calls[0][1], "abort")).toEqual([]);
});

test("options that cannot be sent are refused", async (context) => {
  const rig = await createRig(context);
  await rig.redis();
  await rig.worker();
  const { executor } = rig.cluster();
  const study = decompose(gated.with({ log: () => "" }), friedman1(), { ...small, executor });
  await expect(study).rejects.toThrow(/options must be plain data/);
});
