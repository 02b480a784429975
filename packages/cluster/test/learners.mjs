import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread } from "node:worker_threads";
import { defineLearner } from "@bagwood/core";

/**
 * Predicts from one random row. On a worker it writes a line to `log` as each fit begins. Once the
 * log has `freeFits` lines, fits wait until the file `gate` exists, so that a test can step in.
 */
export const gated = defineLearner({
  name: "gated",
  options: { log: "", gate: "", freeFits: 0 },
  async fit(x, y, { random, options: { log, gate, freeFits } }) {
    const chosen = Math.floor(random() * y.length);
    if (!isMainThread) {
      appendFileSync(log, `${process.pid} ${y[0]}\n`);
      const isFree = readFileSync(log, "utf8").split("\n").length - 1 <= freeFits;
      // Slow enough for each job to be a batch of its own.
      await sleep(100);
      while (!isFree && !existsSync(gate)) await sleep(20);
    }
    return (row) => y[chosen] + row[0] - x[chosen][0];
  },
});

export const failing = defineLearner({
  name: "failing",
  options: { log: "" },
  fit(_x, y, { options }) {
    if (!isMainThread) appendFileSync(options.log, `${process.pid} ${y[0]}\n`);
    throw new Error("the matrix is singular");
  },
});

export const endless = defineLearner({
  name: "endless",
  options: { log: "" },
  fit(_x, y, { options }) {
    appendFileSync(options.log, `${process.pid} ${y[0]}\n`);
    for (;;);
  },
});
