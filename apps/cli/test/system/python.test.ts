// Needs the active Python to have scikit-learn and pandas.
import { once } from "node:events";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { isRunning } from "../../../../packages/external/test/is-running.ts";
import { expectAgreementOnFriedman, models } from "../external.ts";
import { sandbox } from "../sandbox.ts";

/** A file whose model is a class with these lines for `fit` and `predict`. */
const modelThat = ({ fit = "pass", predict = "return [0.0] * len(x)", top = "", weights = "" }) =>
  `import os, signal, sys
${top}
class Model:
    def fit(self, x, y${weights}):
        ${fit}
    def predict(self, x):
        ${predict}
def make_model(**options):
    Model.options = options
    return Model()
`;

const few = "--replicates 4 --test-size 20";

test("scikit-learn's tree and forest agree with the decomposition that was done in Python", async () => {
  const words = "decompose friedman1 --train-size 200 --threads 2 --learner";
  const box = sandbox(models("tree.py", "forest.py"));
  const tree = await box.json(`${words} tree.py --replicates 100`);
  expectAgreementOnFriedman(tree.results[0], "tree");
  const forest = await box.json(
    `${words} forest.py --replicates 40 --option n_estimators=50 --option max-features=3`,
  );
  expectAgreementOnFriedman(forest.results[0], "forest");
});

test("a pipeline, bagged and beside a built-in learner, is the same on 1 and 2 threads", async () => {
  const box = sandbox(models("pipeline.py"));
  const words =
    "decompose penguins --learner pipeline.py,bagged:pipeline.py,tree --n-estimators 2 --replicates 10 --loss brier";
  const result = await box.json(words);
  expect(await box.json(`${words} --threads 2`)).toEqual(result);
  expect(result.results[0].error.value).toBeLessThan(result.results[2].error.value);
  expect(box.list()).toEqual(["pipeline.py"]);
});

test("--vary reaches the model, and an unset random_state follows the seed on any thread", async () => {
  const box = sandbox(models("forest.py"));
  const words = `sweep friedman1 --learner forest.py --vary max-features=1,1.0,None --option n_estimators=3 ${few}`;
  const result = await box.json(words);
  expect(await box.json(`${words} --threads 2`)).toEqual(result);
  const [one, whole, none] = result.results.map(({ error }) => error.value);
  expect(whole).toBe(none);
  expect(one).toBeGreaterThan(whole);
});

test("the model gets names, types, gaps, labels, weights and options as pandas would have them", async () => {
  const rows = Array.from({ length: 20 }, (_, i) =>
    [
      i % 7,
      i % 2 ? "" : i / 8,
      ["赤", "青", ""][i % 3],
      1 + (i % 4),
      i % 5 < 2 ? "yes" : "no",
    ].join(),
  );
  const checks = [
    'list(x.columns) == ["count", "size (cm)", "色"]',
    '[str(type) for type in x.dtypes] == ["int64", "float64", "category"]',
    'sorted(x["色"].cat.categories) == ["赤", "青"]',
    'x["色"].isna().any() and x["size (cm)"].isna().any()',
    'y.name == "ill" and set(y) == {"yes", "no"} and y.index.equals(x.index)',
    "len(sample_weight) == len(x) and len(set(sample_weight)) > 1",
    `repr(self.options) == "{'a_b': None, 'c': [1, 2], 'd': 1.0, 'e': 1, 'f': True, 'g': 'l2'}"`,
    'os.environ["OMP_NUM_THREADS"] == "1"',
  ];
  const box = sandbox({
    "t.csv": ["count,size (cm),色,w,ill", ...rows].join("\n"),
    "m.py": modelThat({
      fit: checks.map((check) => `assert ${check}`).join("\n        "),
      predict: 'return ["no"] * len(x)',
      weights: ", sample_weight=None",
    }),
  });
  const options = "a-b=None c=[1,2] d=1.0 e=1 f=True g=l2".replace(/\S+/g, "--option $&");
  const { stderr, status } = await box.run(`train t.csv --weights w --learner m.py ${options}`, {
    env: { OMP_NUM_THREADS: "8" },
  });
  expect(status, stderr).toBe(0);
});

test("weights reach a pipeline's last step, and a model that takes none is said to", async () => {
  const rows = Array.from({ length: 40 }, (_, i) => (i % 2 ? "0,9,10.5" : "0,1,0.5"));
  const file = (last) => `from sklearn import dummy, neighbors, pipeline, preprocessing
def make_model():
    return pipeline.make_pipeline(preprocessing.StandardScaler(), ${last})`;
  const box = sandbox({
    "t.csv": ["x,w,y", ...rows].join("\n"),
    "mean.py": file("dummy.DummyRegressor()"),
    "near.py": file("neighbors.KNeighborsRegressor(16)"),
  });
  const { results, warnings } = await box.json(
    "decompose t.csv --weights w --task regression --learner mean.py,near.py",
  );
  // The weighted variance of the target is 9, and the error of its plain mean is 25.
  expect(results[0].error.value).toBeLessThan(12);
  expect(results[1].error.value).toBeGreaterThan(20);
  const unused = warnings.filter(({ code }) => code === "weights-unused");
  expect(unused.map(({ message }) => message)).toEqual([expect.stringContaining("near.py")]);
});

test("nothing that a model prints or reads corrupts the protocol or the JSON", async () => {
  const noise =
    'print("{}", end=""); os.write(1, b"\\xff\\x1b[2J"); os.system("echo hi"); sys.stdin.read()';
  const box = sandbox({
    "quiet.py": modelThat({}),
    "loud.py": modelThat({ top: noise, fit: noise }),
  });
  const { stdout, stderr } = await box.run(
    `decompose bumps --learner quiet.py,loud.py ${few} --json`,
  );
  const [quiet, loud] = JSON.parse(stdout).results;
  expect(loud.error).toEqual(quiet.error);
  expect(stderr).toMatch(/^loud\.py: .*hi$/m);
  expect(stderr).not.toContain("\x1b");
});

test.for([
  [
    "a missing module",
    { top: "import not_installed" },
    /no module "not_installed".*--python.*m\.py", line 2/s,
  ],
  ["a syntax error", { top: "def" }, /m\.py", line 2.*SyntaxError/s],
  ["no make_model", "x = 1", /has no attribute 'make_model'/],
  ["no model", "def make_model(): pass", /make_model returned None/],
  [
    "an exception",
    { fit: "1 / 0" },
    /while fitting.*m\.py", line 5, in fit\n +1 \/ 0.*ZeroDivisionError/s,
  ],
  ["sys.exit", { predict: "sys.exit(3)" }, /while predicting.*line 7, in predict.*SystemExit: 3/s],
  ["NaN", { predict: 'return [float("nan")] * len(x)' }, /it returned NaN/],
  [
    "a wrong shape",
    { predict: "return [[0, 1]] * len(x)" },
    /shape \(20, 2\), but must return \(20\)/,
  ],
  ["a killed process", { fit: "os.kill(os.getpid(), signal.SIGKILL)" }, /killed \(SIGKILL\)/],
  ["a crash", { fit: "os.kill(os.getpid(), signal.SIGSEGV)" }, /SIGSEGV.*m\.py", line 5 in fit/s],
])("%s is explained, with status 2", async ([, model, message], { task }) => {
  const box = sandbox({ "m.py": typeof model === "string" ? model : modelThat(model) });
  const threads = /exception|killed/.test(task.name) ? 2 : 1;
  const { status, stdout, stderr } = await box.run(
    `decompose bumps --learner m.py ${few} --threads ${threads}`,
  );
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at |\\u000a/m);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
});

test("a missing interpreter is explained, and an environment's own is the default", async () => {
  const box = sandbox({ "m.py": modelThat({}) });
  const missing = await box.run("decompose bumps --learner m.py --python ./nope");
  expect([missing.status, missing.stderr]).toEqual([
    2,
    expect.stringMatching(/cannot start \.\/nope \(not found\).*--python/),
  ]);

  const shell = "python3 -m venv --without-pip bare; export VIRTUAL_ENV=$PWD/bare";
  const bare = await box.run("decompose bumps --learner m.py", { shell });
  expect([bare.status, bare.stderr]).toEqual([
    2,
    expect.stringMatching(/bare\/bin\/python3 has no module "numpy"/),
  ]);
});

test.for([1, 2])("Ctrl-C on %i threads leaves no process and no temporary file", async (count) => {
  const fit = [
    "import subprocess, tempfile; tempfile.mkstemp()",
    'helper = subprocess.Popen(["sleep", "600"])',
    'open("pids", "a").write(f"{os.getpid()} {helper.pid} ")',
    // One call that never lets go of the interpreter.
    "sum(range(10**15))",
  ];
  const box = sandbox({ "m.py": modelThat({ fit: fit.join("; ") }), pids: "" });
  const temporary = join(box.folder, "tmp");
  mkdirSync(temporary);
  const child = box.start(`decompose bumps --learner m.py --threads ${count}`, {
    TMPDIR: temporary,
  });
  const pids = () => box.read("pids").split(" ").filter(Boolean).map(Number);
  await vi.waitUntil(() => pids().length === 2 * count, 120_000);

  child.kill("SIGINT");

  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  await vi.waitUntil(() => !pids().some(isRunning) && readdirSync(temporary).length === 0, 20_000);
});
