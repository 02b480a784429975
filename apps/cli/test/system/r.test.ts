// Needs Rscript, with the packages jsonlite and ranger.
import { once } from "node:events";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { isRunning } from "../../../../packages/external/test/is-running.ts";
import { expectAgreementOnFriedman, models } from "../external.ts";
import { sandbox } from "../sandbox.ts";

const modelThat = ({ fit = "NULL", predict = "rep(0, nrow(x))", top = "" }) => `${top}
make_model <- function(...) list(
  fit = function(x, y, weights) { ${fit} },
  predict = function(fitted, x) { ${predict} }
)`;

test("ranger, set like scikit-learn's forest, agrees with it, on 1 and 2 threads alike", async () => {
  const box = sandbox(models("ranger.R"));
  const words =
    "decompose friedman1 --train-size 200 --replicates 40 --learner ranger.R --option mtry=3 --option min.node.size=1";
  const result = await box.json(words);
  expectAgreementOnFriedman(result.results[0], "forest");
  expect(await box.json(`${words} --threads 2`)).toEqual(result);
});

test("classes come back as named probabilities, as labels, or as one probability a row", async () => {
  const rows = Array.from(
    { length: 40 },
    (_, i) => `${i % 2 ? "赤" : "青"},${i % 3 ? i : ""},${i % 2 === 1}`,
  );
  const isRed = 'x[["色 (a)"]] == "赤"';
  const fit =
    'stopifnot(is.factor(x[[1]]), anyNA(x$n), levels(y) == c("FALSE", "TRUE"), is.null(weights))';
  const box = sandbox({
    "t.csv": ["色 (a),n,y", ...rows].join("\n"),
    "named.R": modelThat({ predict: `cbind("TRUE" = 1 * (${isRed}), "FALSE" = 1 - (${isRed}))` }),
    "labels.R": modelThat({ fit, predict: `factor(${isRed})` }),
    "one.R": modelThat({
      fit: 'cat("{"); system("echo hi"); sink(nullfile())',
      predict: `1 * (${isRed})`,
    }),
  });
  const { results } = await box.json(
    "decompose t.csv --learner named.R,labels.R,one.R --loss brier --replicates 10",
    {
      env: { LC_ALL: "C.UTF-8" },
    },
  );
  expect(results.map(({ error }) => error.value)).toEqual([0, 0, 0]);
});

test.for([
  [
    "a missing package",
    { top: "library(notInstalled)" },
    /no module "notInstalled".*m\.R:1: library/s,
  ],
  ["an error", { fit: 'stop("singular")' }, /while fitting.*m\.R:3: .*Error: singular/s],
  ["NA", { predict: "rep(NA_real_, nrow(x))" }, /it returned NaN/],
  ["a wrong shape", { predict: "1" }, /shape \(1\), but must return \(20\)/],
  ["quit", { fit: "quit(status = 3)" }, /exited with status 3/],
])("%s is explained, with status 2", async ([, model, message]) => {
  const { status, stderr } = await sandbox({ "m.R": modelThat(model) }).run(
    "decompose bumps --learner m.R --test-size 20",
  );
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test("Ctrl-C leaves neither R nor its temporary folder", async () => {
  const box = sandbox({
    "m.R": modelThat({ fit: 'cat(Sys.getpid(), file = "pid"); repeat {}' }),
    pid: "",
  });
  const temporary = join(box.folder, "tmp");
  mkdirSync(temporary);
  const child = box.start("decompose bumps --learner m.R", { TMPDIR: temporary });
  const pid = Number(await vi.waitUntil(() => box.read("pid"), 120_000));

  child.kill("SIGINT");

  await once(child, "exit");
  await vi.waitUntil(() => !isRunning(pid) && readdirSync(temporary).length === 0, 20_000);
});
