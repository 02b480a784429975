// One against two one-thread workers on a 30-second study, and the CPU time that jobs and data cost.
// It needs redis-server on the PATH and two idle cores. An argument sets another length in seconds.
import { deepStrictEqual } from "node:assert";
import { type ChildProcess, execFileSync, fork, spawn } from "node:child_process";
import { on, once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { cluster, startWorker } from "@bagwood/cluster";
import type { Dataset, Executor, Learner } from "@bagwood/core";
import { runJobs } from "@bagwood/core/internal/execution";
import { sum } from "@bagwood/core/internal/math";
import { friedman1 } from "@bagwood/datasets";
import { decompose } from "@bagwood/decomposition";
import { fromMatrix, randomForest } from "@bagwood/ensemble";
import { registry } from "@bagwood/ensemble/internal";
import { decisionTree } from "@bagwood/tree";

/** Milliseconds on the clock and of each party's CPU, and bytes through Redis. */
type Usage = Record<"wall" | "submitter" | "redis" | "workers" | "bytes", number>;

type Work = (executor: Executor) => Promise<unknown>;

function cpuMilliseconds({ user, system } = process.cpuUsage()): number {
  return (user + system) / 1000;
}

async function startRedis(): Promise<{ server: ChildProcess; port: number }> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  const server = spawn("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", ""]);
  for await (const [text] of on(server.stdout, "data")) if (`${text}`.includes("Ready")) break;
  return { server, port };
}

async function usageOf(port: number, workers: readonly ChildProcess[]): Promise<Usage> {
  const info = execFileSync("redis-cli", ["-p", `${port}`, "info"], { encoding: "utf8" });
  const field = (name: string): number => Number(info.match(`${name}:([\\d.]+)`)![1]);
  for (const worker of workers) worker.send("cpu");
  const replies = workers.map((worker) => once(worker, "message"));
  return {
    workers: sum((await Promise.all(replies)).map(([milliseconds]) => milliseconds)),
    redis: 1000 * (field("used_cpu_user") + field("used_cpu_sys")),
    bytes: field("total_net_input_bytes") + field("total_net_output_bytes"),
    submitter: cpuMilliseconds(),
    wall: performance.now(),
  };
}

/** Runs on a server of its own, since a shared one would answer from the results that it holds. */
async function measure(workerCount: number, work: Work): Promise<Usage & { result: unknown }> {
  const { server, port } = await startRedis();
  const url = `redis://127.0.0.1:${port}`;
  const env = { ...process.env, SERVE: url };
  const workers = Array.from({ length: workerCount }, () => fork(import.meta.filename, { env }));
  const executor = cluster({ url });
  try {
    await Promise.all(workers.map((worker) => once(worker, "message")));
    await executor.offers("tree");
    const before = await usageOf(port, workers);
    const result = await work(executor);
    const usage = await usageOf(port, workers);
    for (const key of Object.keys(usage) as (keyof Usage)[]) usage[key] -= before[key];
    return { ...usage, result };
  } finally {
    await executor.close();
    for (const child of [...workers, server]) child.kill();
  }
}

/** Jobs that fit no member at all, so that they cost only their travel. */
function emptyJobs(
  count: number,
  learner: (i: number) => Learner,
  data: (i: number) => Dataset,
): Work {
  const params = { first: 0, count: 0, options: {}, leftOut: false };
  const pieces = Array.from({ length: count }, (_, i) => ({
    learner: learner(i),
    datasets: [data(i)],
    path: `${i}`,
    params,
  }));
  return async (executor) => {
    for await (const _ of runJobs(registry.tasks[0]!, pieces, { executor }));
  };
}

function cpuPer(units: number, { submitter, redis, workers }: Usage): Record<string, number> {
  const share = (milliseconds: number): number => Number((milliseconds / units).toPrecision(2));
  return {
    "submitter ms": share(submitter),
    "Redis ms": share(redis),
    "worker ms": share(workers),
  };
}

async function compareWorkers(seconds: number, nEstimators: number): Promise<void> {
  const study = (replicates: number, executor?: Executor): Promise<unknown> => {
    const options = { trainSize: 2000, testSize: 1000, replicates, executor };
    return decompose(randomForest({ nEstimators }), friedman1(), options);
  };
  await study(2);
  const start = performance.now();
  await study(10);
  const replicates = Math.ceil((10 * 1000 * seconds) / (performance.now() - start));

  const rounds = [];
  for (let round = 0; round < 3; round++) {
    const one = await measure(1, (executor) => study(replicates, executor));
    const two = await measure(2, (executor) => study(replicates, executor));
    deepStrictEqual(two.result, one.result);
    rounds.push({
      "one worker, s": Number((one.wall / 1000).toFixed(1)),
      "two, s": Number((two.wall / 1000).toFixed(1)),
      "speed-up": Number((one.wall / two.wall).toFixed(2)),
      ...cpuPer(replicates, two),
      "kB through Redis": Math.round(two.bytes / replicates / 1000),
    });
  }
  console.log(
    `${replicates} forests of ${nEstimators} trees on 2,000 rows of Friedman 1; costs per forest:`,
  );
  console.table(rounds);
}

async function measureCosts(): Promise<void> {
  const jobs = 5000;
  const tiny = fromMatrix([[1], [2]], [3, 4]);
  // A job goes alone when no job with its learner has been timed.
  const alone = emptyJobs(
    jobs,
    (i) => decisionTree({ maxDepth: i + 1 }),
    () => tiny,
  );
  const batched = emptyJobs(
    jobs,
    () => decisionTree(),
    () => tiny,
  );

  const [tables, rowCount] = [20, 100_000];
  const table = (i: number): Dataset => {
    const column = (): Float64Array => new Float64Array(rowCount).fill(i);
    return { ...tiny, rowCount, columns: Array.from({ length: 9 }, column), targets: column() };
  };
  const megabytes = (tables * rowCount * 10 * 8) / 1e6;

  console.table({
    "a job alone": cpuPer(jobs, await measure(1, alone)),
    "a job in a batch": cpuPer(jobs, await measure(1, batched)),
    "1 MB of data": cpuPer(
      megabytes,
      await measure(
        1,
        emptyJobs(tables, () => decisionTree(), table),
      ),
    ),
  });
}

if (process.env.SERVE) {
  await startWorker({ url: process.env.SERVE, threads: 1 });
  process.on("message", () => process.send!(cpuMilliseconds()));
  process.send!("ready");
} else {
  for (const trees of [100, 500]) await compareWorkers(Number(process.argv[2] ?? 30), trees);
  await measureCosts();
}
