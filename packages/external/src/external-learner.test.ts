import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineLearner, fromMatrix } from "@bagwood/core";
import { diabetes, friedman1, iris } from "@bagwood/datasets";
import { correlation, decompose, sweep } from "@bagwood/decomposition";
import { bagging } from "@bagwood/ensemble";
// The built package, because a thread needs a real file.
import { externalLearner } from "@bagwood/external";
import { threads } from "@bagwood/parallel";
import { expect, onTestFinished, test, vi } from "vitest";
import { isRunning } from "../test/is-running.ts";
import { encode } from "./protocol.ts";

const small = { trainSize: 30, replicates: 6, testSize: 20 };

/** A copy of the test's model, which thus gets processes of its own. */
async function copyOfModel() {
  const folder = mkdtempSync(join(tmpdir(), "bagwood-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [file, log] = [join(folder, "model.cjs"), join(folder, "log")];
  cpSync(new URL("../test/model.cjs", import.meta.url), file);
  const warnings = [];
  const learner = await externalLearner(file, { onWarning: (heard) => warnings.push(heard) });
  const logged = () => vi.waitFor(() => JSON.parse(readFileSync(log, "utf8")), 60_000);
  const onThreads = (count) => threads({ count, modules: [learner.module] });
  return { file, log, learner, warnings, logged, onThreads };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const twin = defineLearner({
  name: "model.cjs",
  fit:
    (_x, y, { task, classes }) =>
    () =>
      task === "regression"
        ? mean(y)
        : classes.map((_, k) => mean(y.map((code) => Number(code === k)))),
});

test.for([
  ["numbers from a generator", (learner) => decompose(learner, friedman1(), small)],
  ["classes in a table", (learner) => decompose(learner, iris(), { loss: "brier" })],
  ["a bag", (learner) => decompose(bagging(learner, { nEstimators: 3 }), diabetes())],
])("%s come out as with the same model in JavaScript", async ([, study]) => {
  const { learner } = await copyOfModel();
  const [ours, theirs] = [await study(learner), await study(twin)];
  expect(ours.error.value).toBeCloseTo(theirs.error.value, 10);
  expect(ours.variance.value).toBeCloseTo(theirs.variance.value, 10);
});

test("one process gets the table once, and each fit is dropped when it has predicted", async () => {
  const { learner, log, logged } = await copyOfModel();
  const data = diabetes();
  await decompose(learner.with({ log }), data, { replicates: 20 });

  const requests = await logged();
  const ids = (action) => requests.filter((each) => each.do === action).map(({ id }) => id);
  expect(ids("load")).toHaveLength(1);
  expect(ids("column")).toHaveLength(data.features.length);
  expect(ids("fit")).toHaveLength(20);
  expect(ids("drop")).toEqual(ids("fit").slice(0, -1));
});

test("results have the same bits inline and on threads, and follow the seed", async () => {
  const { learner, onThreads } = await copyOfModel();
  const seeded = learner.with({ shift: 1e-9 });
  const study = (run) =>
    Promise.all([
      sweep(learner, diabetes(), { vary: "shift", values: [0, 1e-9], replicates: 10, ...run }),
      correlation(bagging(seeded, { nEstimators: 3 }), friedman1(), { ...small, ...run }),
    ]);
  const executor = onThreads(2);
  const execute = vi.spyOn(executor, "execute");
  expect(await study({ executor })).toStrictEqual(await study({}));
  expect(execute).toHaveBeenCalled();

  const predict = async (seed) => (await seeded.fit(diabetes(), { seed })).outputsAsync(diabetes());
  expect(await predict(1)).not.toEqual(await predict(2));
});

test("what a model prints on any thread is passed on in short, and is never a reply", async () => {
  const { learner, warnings, onThreads } = await copyOfModel();
  const options = { ...small, replicates: 30 };
  const result = await decompose(learner.with({ fault: "chatters" }), friedman1(), {
    ...options,
    executor: onThreads(2),
  });

  expect(result.error).toEqual((await decompose(learner, friedman1(), options)).error);
  await vi.waitUntil(() => warnings.at(-1)?.message.includes("prints more"));
  expect(warnings).toHaveLength(11);
  expect(warnings[0].message).toBe('model.cjs: {"error": "not a reply"}');
  expect(warnings[1].message).not.toContain("\x1b");
});

test("weights that go unused are reported once", async () => {
  const { learner, warnings } = await copyOfModel();
  const data = fromMatrix([[1], [2]], [3, 4], { weights: [1, 2] });
  await learner.fit(data);
  await learner.fit(data);
  expect(warnings.map(({ code }) => code)).toEqual(["weights-unused"]);
});

test.for([
  [[3, 4], { values: encode([1, Number.NaN]) }, "it returned NaN"],
  [[3, 4], { values: encode([1]) }, "shape (1), but must return (2)"],
  [[3, 4], { values: encode([1, 2]), shape: [1, 2] }, "shape (1, 2), but must return (2)"],
  [["a", "b"], { values: encode([1, 0]) }, "shape (2), but must return (2, 2)"],
  [["a", "b"], { values: encode([1, 1, 0, 1]) }, "[1, 1] for a row"],
  [["a", "b"], { values: encode([2, -1, 0, 1]) }, "[2, -1] for a row"],
  [["a", "b"], { labels: ["a", 0.5] }, 'it predicted 0.5, but the classes are "a", "b"'],
])("with targets %j, a wrong reply is refused (%#)", async ([targets, reply, words]) => {
  const { learner } = await copyOfModel();
  const data = fromMatrix([[1], [2]], targets);
  const model = await learner.with({ reply }).fit(data);
  await expect(model.outputsAsync(data)).rejects.toThrow(words);
});

test("probabilities are placed by their classes, and a class without a column gets 0", async () => {
  const { learner } = await copyOfModel();
  const data = fromMatrix([[1], [2], [3]], ["a", "b", "c"]);
  const reply = { values: encode([1, 0, 0.25, 0.75, 0, 1]), classes: ["c", "a"] };
  const model = await learner.with({ reply }).fit(data);
  expect([...(await model.outputsAsync(data))]).toEqual([0, 0, 1, 0.75, 0, 0.25, 1, 0, 0]);
});

test("a process that breaks the protocol is replaced, unless its file has changed", async () => {
  const { file, learner } = await copyOfModel();
  const study = (options) => decompose(learner.with(options), friedman1(), small);
  await expect(study({ fault: "garbles" })).rejects.toThrow("broke the protocol");
  await expect(study({})).resolves.toBeDefined();

  await expect(study({ fault: "garbles" })).rejects.toThrow("broke the protocol");
  appendFileSync(file, "// Edited.");
  await expect(study({})).rejects.toThrow("has changed since it was loaded");
  expect((await externalLearner(file)).spec.kind).not.toBe(learner.spec.kind);
});

test("options and files are checked", async () => {
  const { learner } = await copyOfModel();
  expect(() => learner.with({ shif: 1 })).toThrow('Did you mean "shift"');
  expect(() => learner.with({ shift: () => 1 })).toThrow("a value that JSON can hold");
  await expect(externalLearner("nothing.py")).rejects.toMatchObject({ code: "invalid-file" });
  await expect(externalLearner("README.md")).rejects.toThrow("Give a .py or .R file");
});

/** Waits until a hanging fit's process has ended, and its folder has gone. */
async function expectNothingLeft({ hanging, folder }) {
  await vi.waitUntil(() => !isRunning(hanging) && !existsSync(folder), 60_000);
}

test.for([0, 1])("a signal ends a fit that never returns, on %i threads", async (count) => {
  const { learner, log, logged, onThreads } = await copyOfModel();
  const stop = new AbortController();
  const run = { signal: stop.signal, executor: count ? onThreads(count) : undefined };
  const study = decompose(learner.with({ fault: "hangs", log }), friedman1(), run);
  const traces = await logged();
  stop.abort("enough");

  await expect(study).rejects.toBe("enough");
  await expectNothingLeft(traces);
});

test("not even SIGKILL leaves a process or a temporary file", async () => {
  const { file, log, logged } = await copyOfModel();
  const program = `
    import { iris } from "@bagwood/datasets";
    import { externalLearner } from "@bagwood/external";
    const [file, log] = process.argv.slice(1);
    await (await externalLearner(file)).with({ fault: "hangs", log }).fit(iris());`;
  const child = spawn(process.execPath, ["--input-type=module", "--eval", program, file, log], {
    cwd: import.meta.dirname,
  });
  const traces = await logged();
  child.kill("SIGKILL");
  await once(child, "exit");
  await expectNothingLeft(traces);
});
