import { isMainThread } from "node:worker_threads";
import { defineLearner } from "@bagwood/core";

/** Predicts from one random row, so its result depends on the seed and on the resample. */
export default defineLearner({
  name: "guess",
  options: { scale: 1 },
  fit(x, y, { random, options }) {
    const chosen = Math.floor(random() * y.length);
    return (row) => y[chosen] + options.scale * (row[0] - x[chosen][0]);
  },
});

const faults = {
  throws() {
    throw new RangeError("the matrix is singular");
  },
  nan: () => () => Number.NaN,
  shape: () => () => [1, 2, 3],
  label: () => () => 7,
  exits: () => process.exit(3),
};

export const faulty = defineLearner({
  name: "faulty",
  options: { fault: "throws" },
  fit: (_x, _y, { options }) => faults[options.fault](),
});

/** Counts in shared memory for ever. With `failOn`, the fit whose first target it is throws. */
export const endless = defineLearner({
  name: "endless",
  options: { counter: null, failOn: null },
  fit(_x, y, { options: { counter, failOn } }) {
    if (y[0] === failOn) {
      while (Atomics.load(counter, 0) === 0);
      throw new Error("gave up");
    }
    for (;;) Atomics.add(counter, 0, 1);
  },
});

export const threadsOnly = defineLearner({
  name: "threads only",
  fit() {
    if (isMainThread) throw new Error("ran inline");
    return () => 0;
  },
});
