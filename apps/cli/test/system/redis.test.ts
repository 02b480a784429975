import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { models } from "../external.ts";
import { sandbox, threadedLearner } from "../sandbox.ts";

function heard(stream, words) {
  let seen = "";
  return new Promise((resolve, reject) => {
    stream.on("data", (chunk) => {
      seen += chunk;
      if (seen.includes(words)) resolve(seen);
    });
    stream.on("end", () => reject(new Error(`Never said "${words}": ${seen}`)));
  });
}

async function startRedis(folder) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const settings = [
    "--bind",
    "127.0.0.1",
    "--port",
    `${port}`,
    "--save",
    "",
    "--requirepass",
    "s3cret",
  ];
  const server = spawn("redis-server", settings, { cwd: folder });
  onTestFinished(() => server.kill("SIGKILL"));
  await heard(server.stdout, "Ready to accept connections");
  return `redis://:s3cret@127.0.0.1:${port}`;
}

test("commands give the same bits through a worker as on this machine", async () => {
  const box = sandbox({ "mine.mjs": threadedLearner });
  const url = await startRedis(box.folder);
  const env = { BAGWOOD_REDIS_URL: url };
  const worker = box.start("worker --learner ./mine.mjs", env);
  expect(await heard(worker.stderr, "is serving")).not.toContain("s3cret");

  const small = "--n-estimators 5 --replicates 6 --test-size 50";
  for (const words of [
    "train penguins --n-estimators 20",
    `sweep friedman1 --vary max-depth=1,4 ${small}`,
    `correlation friedman1 ${small}`,
    "diagnose iris --n-estimators 20",
  ]) {
    expect(await box.json(`${words} --redis ${url}`)).toEqual(await box.json(words));
  }
  // This learner fails on the main thread, so with one thread only the worker can have run it.
  const own = `decompose bumps --learner tree,bagged:./mine.mjs ${small}`;
  expect(await box.json(own, { env })).toEqual(await box.json(`${own} --threads 2`));

  worker.kill("SIGINT");
  expect(await once(worker, "exit")).toEqual([0, null]);
});

test("a refused password is the user's to correct, and is not shown", async () => {
  const box = sandbox();
  const url = (await startRedis(box.folder)).replace("s3cret", "wr0ng");
  const { status, stderr } = await box.run(`train iris --redis ${url}`);
  expect(status).toBe(2);
  expect(stderr).toMatch(/error: .*127\.0\.0\.1/);
  expect(stderr).not.toContain("wr0ng");
});

test("a worker runs a Python model only from a file of its own, with the same text", async () => {
  const marked = `${models("tree.py")["tree.py"]}\nimport os; open(os.environ["MARK"], "w")`;
  const [there, here] = [sandbox({ "tree.py": marked }), sandbox({ "tree.py": marked })];
  const url = await startRedis(there.folder);
  const worker = there.start(`worker --learner tree.py --redis ${url}`, { MARK: "ran" });
  await heard(worker.stderr, "is serving");
  const study = (more) =>
    here.json(`decompose bumps --learner tree.py --replicates 6${more}`, { env: { MARK: "ran" } });

  const remote = await study(` --redis ${url}`);
  expect([there.list(), here.list()]).toEqual([["ran", "tree.py"], ["tree.py"]]);
  expect(remote).toEqual(await study(""));

  here.write("tree.py", `${marked}\n# Edited.`);
  const { warnings } = await study(` --redis ${url}`);
  expect(warnings.map(({ code }) => code)).toEqual(["learner-not-offered"]);
});
