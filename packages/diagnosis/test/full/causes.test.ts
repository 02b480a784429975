// Causes that were built into a table, which take many rows or many fits to find.
import { friedman1 } from "@bagwood/datasets";
import { evaluate, linear } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { describe, expect, test } from "vitest";
import { applyRemedy, diagnose } from "../../src/index.ts";
import { diagnoseAlone, remedyOf } from "../diagnoses.ts";
import { records, table } from "../tables.ts";

test("deeper trees lower the bias, and larger leaves the variance", async () => {
  const stumps = await diagnoseAlone(friedman1().draw(300), { maxDepth: 1 });
  expect(remedyOf(stumps, "deeper-trees").lowers).toBe("bias");
  const noisy = table(records(400, ({ a, noise }) => ({ a, y: 3 * a + 2 * noise })));
  expect(remedyOf(await diagnoseAlone(noisy), "larger-leaves").lowers).toBe("variance");
});

test("a line steadily misses a step, and one deep tree varies where the noise is", async () => {
  const step = records(1500, ({ a, b, noise }) => ({
    a,
    b,
    y: noise + (a > 0.45 && a < 0.55 ? 6 : 0),
  }));
  const line = await diagnose(table(step), { learner: linear(), otherLearners: false });
  expect(line.segments[0]).toMatchObject({ columns: ["a"], cause: "steady-miss" });

  // Such a tree predicts another row's target, so half of its error is variance.
  const noisy = records(3000, ({ a, b, noise }) => ({ a, b, y: noise * (a > 0.7 ? 4 : 1) }));
  const tree = await diagnose(table(noisy), { learner: decisionTree(), otherLearners: false });
  expect(tree.segments[0]).toMatchObject({
    cause: "variance",
    shares: { variance: expect.closeTo(0.5, 0.7) },
  });
});

describe("idle columns", () => {
  /** The rows, each with 30 more columns of noise. */
  const padded = (rows, seed) => {
    const noise = records(30 * rows.length, ({ a }) => a, seed);
    const extra = (i) => Array.from({ length: 30 }, (_, j) => [`n${j}`, noise[30 * i + j]]);
    return table(rows.map((row, i) => ({ ...row, ...Object.fromEntries(extra(i)) })));
  };

  test("are dropped, within a limit on features, and the gain holds on new rows", async () => {
    const draw = (count, seed) =>
      padded(
        records(count, ({ a, b, noise }) => ({ a, b, y: 10 * Math.sin(6 * a) * b + noise }), seed),
        seed + 10,
      );
    const [fresh, options] = [draw(2000, 100), { maxFeatures: 11, nEstimators: 50 }];
    // An interval misses on some draws, so several are pooled.
    let [promised, found] = [0, 0];
    for (let seed = 0; seed < 5; seed++) {
      const data = draw(250, seed);
      const remedy = remedyOf(await diagnoseAlone(data, options), "drop-columns");
      expect(remedy.helps).toBe(true);
      expect(remedy.ignore.filter((name) => !name.startsWith("n"))).toEqual([]);
      const { learner, data: changed } = applyRemedy(data, remedy, options);
      promised += remedy.error.high;
      found += evaluate(await learner.fit(changed), fresh).error;
    }
    expect(found).toBeLessThan(promised);
  });
});
