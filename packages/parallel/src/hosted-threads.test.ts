import { penguins } from "@bagwood/datasets";
import { randomForest } from "@bagwood/ensemble";
// The built package, because a worker needs a real file.
import { createThreadHost, hostedThreads } from "@bagwood/parallel/internal";
import { expect, onTestFinished, test, vi } from "vitest";

const threadCount = () => process.report.getReport().workers.length;

function hosted() {
  const host = createThreadHost();
  onTestFinished(() => host.close());
  return { host, executor: hostedThreads(host.line) };
}

test("a host's threads give the same bits as inline, and end when it closes", async () => {
  const { host, executor } = hosted();
  const execute = vi.spyOn(executor, "execute");
  const forest = randomForest({ nEstimators: 40 });

  const { trees } = await forest.fit(penguins(), { executor });

  expect(execute).toHaveBeenCalled();
  expect(trees).toEqual((await forest.fit(penguins())).trees);
  expect(threadCount()).toBeGreaterThan(0);
  host.close();
  await expect.poll(threadCount, { timeout: 30_000 }).toBe(0);
});

test("a cancelled run's threads are replaced", async () => {
  const { executor } = hosted();
  const stop = new AbortController();
  const run = { executor, signal: stop.signal, onProgress: () => stop.abort("enough") };
  await expect(randomForest({ nEstimators: 5000 }).fit(penguins(), run)).rejects.toBe("enough");

  const forest = randomForest({ nEstimators: 10 });
  const { trees } = await forest.fit(penguins(), { executor });
  expect(trees).toEqual((await forest.fit(penguins())).trees);
  await expect.poll(threadCount, { timeout: 30_000 }).toBeLessThanOrEqual(executor.count);
});
