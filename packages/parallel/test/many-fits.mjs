// Usage: node --expose-gc many-fits.mjs. Prints the bytes in use after 50 fits and after 550.
import { setImmediate as nextTurn } from "node:timers/promises";
import { friedman1 } from "@bagwood/datasets";
import { randomForest } from "@bagwood/ensemble";
import { threads } from "@bagwood/parallel";

const { signal } = new AbortController();
const forest = randomForest({ nEstimators: 1, maxDepth: 1, outOfBag: false });

async function bytesAfter(fits) {
  for (let seed = 0; seed < fits; seed++) {
    await forest.fit(friedman1().draw(300, { seed }), { executor: threads({ count: 1 }), signal });
  }
  // Buffers are freed a turn after the collection that finds them.
  for (let round = 0; round < 3; round++) await nextTurn(globalThis.gc());
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

console.log(JSON.stringify([await bytesAfter(50), await bytesAfter(500)]));
