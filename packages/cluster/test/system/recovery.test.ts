import { setTimeout as sleep } from "node:timers/promises";
import { test } from "vitest";
import { freeFits, prepare } from "../at-gate.ts";
import { gatedStudy, replicates } from "../gated-study.mjs";
import { until } from "../rig.ts";

/** How often each of the fits that finished before the gate has been run. */
function runsOfFinished(rig) {
  const sets = rig.fits().map(({ set }) => set);
  return sets.slice(0, freeFits).map((set) => sets.filter((other) => other === set).length);
}

test.concurrent.for(["SIGKILL", "SIGTERM"])(
  "a worker that gets %s in mid-job loses no job, and none counts twice",
  async (signal, context) => {
    const { rig, worker, options, atGate, inline } = await prepare(context);
    const counts = [];
    const onProgress = ({ completed }) => counts.push(completed);
    const result = gatedStudy(options, { executor: rig.cluster().executor, onProgress });
    await atGate();
    const interrupted = rig.fits()[freeFits].set;

    const ending = await worker.stop(signal);
    rig.openGate();
    const successor = await rig.worker();

    context.expect(ending).toEqual(signal === "SIGTERM" ? [0, null] : [null, signal]);
    context.expect(await result).toStrictEqual(inline);
    context.expect(counts).toEqual(Array.from({ length: replicates }, (_, i) => i + 1));
    context.expect(rig.fits()).toContainEqual({ pid: successor.pid, set: interrupted });
    context.expect(runsOfFinished(rig)).toEqual([1, 1, 1, 1]);
  },
);

test.concurrent("a submitter that is killed and run again repeats the fits of a user's learner", async (context) => {
  const { rig, options, atGate, inline } = await prepare(context);
  const submit = () => rig.script("submitter.mjs", [rig.url, JSON.stringify(options)]);
  const first = submit();
  await atGate();

  await first.stop();
  rig.openGate();
  const second = submit();

  context.expect(await second.exited).toEqual([0, null]);
  context.expect(second.stdout).toBe(`${JSON.stringify(inline)}\n`);
  context.expect(runsOfFinished(rig)).toEqual([2, 2, 2, 2]);
});

test.concurrent.for([
  ["from its append-only file", ["--appendonly", "yes", "--appendfsync", "always"]],
  ["with nothing saved", []],
])("a study goes on when Redis is killed and restarts %s", async ([, flags], context) => {
  const { rig, redis, options, client, atGate, inline } = await prepare(context, ...flags);
  const { executor, warnings } = rig.cluster();
  const result = gatedStudy(options, { executor });
  await atGate();

  await redis.stop();
  rig.openGate();
  await until(() => warnings.length > 0);
  await rig.redis(...flags);

  context.expect(await result).toStrictEqual(inline);
  context.expect(warnings[0].code).toBe("redis-lost");
  if (flags.length > 0) {
    context.expect(await client.keys("bagwood:result:*")).toHaveLength(replicates);
    context.expect(runsOfFinished(rig)).toEqual([1, 1, 1, 1]);
  }
});

test.concurrent("a worker can be closed, and exits, while Redis is away", async (context) => {
  const { redis, worker } = await prepare(context);
  await redis.stop();
  await until(() => worker.stderr.includes("Lost Redis"));
  // By now BullMQ has given up its blocking read, and is itself trying to reconnect.
  await sleep(8000);
  context.expect(await worker.stop("SIGTERM")).toEqual([0, null]);
  context.expect(worker.stderr).toMatch(/^Lost Redis at .*\n$/);
});

test.concurrent("a study waits while a restarted Redis loads its data", async (context) => {
  const { rig, redis, options, client, atGate, inline } = await prepare(context);
  const result = gatedStudy(options, { executor: rig.cluster().executor });
  await atGate();
  await client.mset(
    Array.from({ length: 300 }, (_, i) => [`filler ${i}`, crypto.randomUUID()]).flat(),
  );
  await client.save();

  await redis.stop();
  rig.openGate();
  await rig.redis("--key-load-delay", 10_000, "--loading-process-events-interval-bytes", 1024);

  context.expect(await result).toStrictEqual(inline);
});
