// Servers as other people run them: with narrow accounts, little memory, and workers of any age.
import { setTimeout as sleep } from "node:timers/promises";
import { startWorker } from "@bagwood/cluster";
import { friedman1, iris } from "@bagwood/datasets";
import { randomForest } from "@bagwood/ensemble";
import { Worker } from "bullmq";
import { test } from "vitest";
import { keys, prefix, version } from "../../src/protocol.ts";
import { prepare } from "../at-gate.ts";
import { gatedStudy, replicates } from "../gated-study.mjs";
import { createRig, until } from "../rig.ts";

/** Starts Redis with one account besides its own, and returns that account's address. */
async function account(rig, rights) {
  await rig.redis("--user", "guest", "on", ">pw", "~bagwood:*", ...rights.split(" "));
  return `redis://guest:pw@127.0.0.1:${rig.port}`;
}

test.concurrent("an account without the dangerous commands just works", async (context) => {
  const rig = await createRig(context);
  const address = await account(rig, "+@all -@dangerous");
  const worker = await rig.worker({ address });
  const options = { log: rig.log, gate: rig.gate, freeFits: replicates };

  const submitter = rig.script("submitter.mjs", [address, JSON.stringify(options)]);

  context.expect(await submitter.exited).toEqual([0, null]);
  context.expect(submitter.stdout).toBe(`${JSON.stringify(await gatedStudy(options))}\n`);
  context.expect(await worker.stop("SIGTERM")).toEqual([0, null]);
  context.expect(worker.stderr + submitter.stderr).toBe("");
});

test.concurrent("an account that may run no scripts is refused at once", async (context) => {
  const url = await account(await createRig(context), "+@all -@scripting");
  await context
    .expect(startWorker({ url, threads: 1 }))
    .rejects.toThrow(/NOPERM.*\+@all -@dangerous/);
});

test.concurrent("a worker that is refused says so once, tries seldom, and recovers", async (context) => {
  const { rig, worker, options, client, inline } = await prepare(context);
  const timesRefused = async () =>
    Number(/errorstat_NOPERM:count=(\d+)/.exec(await client.info("errorstats"))[1]);

  await client.acl("SETUSER", "default", "-@scripting");
  await until(() => worker.stderr.includes("NOPERM"));
  // Long enough for a blocking read to end, and for two heartbeats.
  await sleep(7000);
  context.expect(await timesRefused()).toBeLessThan(30);
  await client.acl("SETUSER", "default", "+@all");

  rig.openGate();
  const result = await gatedStudy(options, { executor: rig.cluster().executor });
  context.expect(result).toStrictEqual(inline);
  context.expect(worker.stderr.trimEnd().split("\n")).toHaveLength(1);
});

test.concurrent.for(["*:wait", "*:active", "*:events", "batch:*", "*-*-*-*-*", "*"])(
  "a study goes on when the keys %s are evicted",
  async (pattern, context) => {
    const { rig, options, client, atGate, inline } = await prepare(context);
    const result = gatedStudy(options, { executor: rig.cluster().executor });
    await atGate();

    await client.del(
      await until(() =>
        client.keys(`${prefix}:${pattern}`).then((found) => found.length > 0 && found),
      ),
    );
    rig.openGate();

    context.expect(await result).toStrictEqual(inline);
  },
);

test.concurrent("a server that evicts every dataset fails the study, naming the setting", async (context) => {
  const { rig } = await prepare(
    context,
    "--maxmemory",
    "4mb",
    "--maxmemory-policy",
    "volatile-lru",
  );
  const fit = randomForest({ nEstimators: 1 }).fit(friedman1().draw(60_000), {
    executor: rig.cluster().executor,
  });
  await context.expect(fit).rejects.toThrow(/maxmemory/);
});

const fullAdvice = /refused a command: OOM.*Raise its maxmemory/;

test.concurrent("a server that is full fails the call, with advice", async (context) => {
  const rig = await createRig(context);
  await rig.redis("--maxmemory", 1);
  const fit = randomForest().fit(iris(), { executor: rig.cluster().executor });
  await context.expect(fit).rejects.toMatchObject({
    code: "executor-unavailable",
    message: context.expect.stringMatching(fullAdvice),
  });
});

test.concurrent("so does one that fills up when every job has been sent", async (context) => {
  const { rig, options, client, atGate } = await prepare(context);
  const result = gatedStudy(options, { executor: rig.cluster().executor, replicates: 6 });
  await atGate();
  await until(async () => (await client.keys(`${prefix}:batch:*`)).length === 2);

  await client.config("SET", "maxmemory", 1);
  rig.openGate();

  await context.expect(result).rejects.toThrow(fullAdvice);
});

test.concurrent("workers of other versions are named, and get no jobs", async (context) => {
  const { rig, client } = await prepare(context);
  const presence = (fields) => JSON.stringify({ threads: 1, queues: {}, ...fields });
  await client.zadd(keys.roster, "+inf", presence({ name: "new:1", version: "99.1.0" }));
  await client.zadd(keys.roster, "+inf", presence({ name: "old:1", version: "0.0.1" }));
  // A worker of version 0.0.1, which fails every job that it takes.
  const refuse = () => Promise.reject(new Error("another version"));
  const old = new Worker("built-in-0.0.1", refuse, {
    connection: { host: "127.0.0.1", port: rig.port },
    prefix,
    concurrency: 50,
  });
  context.onTestFinished(() => old.close(true));
  const { executor, warnings } = rig.cluster();
  const forest = randomForest({ nEstimators: 200 });

  const model = await forest.fit(iris(), { executor });

  context.expect(model.trees).toStrictEqual((await forest.fit(iris())).trees);
  context.expect(warnings.map(({ code }) => code)).toEqual(["other-version"]);
  context
    .expect(warnings[0].message)
    .toContain(
      `"new:1", "old:1". They run @bagwood/cluster "99.1.0", "0.0.1", and this is "${version}"`,
    );
});
