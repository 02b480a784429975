import { fromMatrix } from "@bagwood/core";
import { friedman1, iris } from "@bagwood/datasets";
import { bagging, randomForest } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { describe, expect, test } from "vitest";
import { computeMean, createCurveSource, createGrid } from "../../test/helpers.ts";
import { checkVarianceFormula } from "../../test/reference-checks.ts";
import { correlation, decompose } from "../index.ts";

const tree = decisionTree();
const smallExperiment = { trainSize: 30, replicates: 9, testSize: 40 };

describe("correlation", () => {
  test("bagged trees follow the ensemble variance formula from 1 to 100 members", () =>
    checkVarianceFormula({ trainSize: 50, replicates: 30, testSize: 100 }));

  test("recovers a known correlation, on a source and on a table", async () => {
    // Members share a training set's mean noise, of variance 1/n, and each adds 3/n of its own.
    const n = 4;
    const shared = {
      ...bagging(tree),
      members: (data, { path }) => ({
        combine: (mean) => mean,
        member(index) {
          const own = noise.draw(n, { seed: `${path}/${index}` }).targets;
          const value = computeMean(data.targets) + Math.sqrt(3) * computeMean(own);
          return { outputs: ({ rowCount }) => new Float64Array(rowCount).fill(value) };
        },
      }),
    };
    const noise = createCurveSource(() => 0);
    for (const data of [noise, noise.draw(400)]) {
      const result = await correlation(shared, data, {
        trainSize: n,
        replicates: 300,
        nEstimators: 10,
      });
      // Each is four standard errors of 150 pairs of ensembles.
      expect(Math.abs(result.rho.value - 1 / 4)).toBeLessThan(0.12);
      expect(Math.abs(result.memberVariance.value - 4 / n)).toBeLessThan(0.17);
      expect(Math.abs(result.within.value - 3 / n)).toBeLessThan(0.082);
      expect(result.rho.standardError).toBeLessThan(0.12);
    }
  });

  test.each([friedman1(), iris()])(
    "diversity is the reduction in error from averaging %#",
    async (data) => {
      const forest = randomForest({ nEstimators: 6 });
      const result = await correlation(forest, data, smallExperiment);
      const { error, biasPlusNoise, memberVariance, diversity, rho, loss } = result;
      expect(error).toEqual((await decompose(forest, data, { ...smallExperiment, loss })).error);
      expect(biasPlusNoise.value + memberVariance.value - diversity.value).toBeCloseTo(
        error.value,
        9,
      );
      expect(diversity.value).toBeCloseTo((1 - 1 / 6) * (1 - rho.value) * memberVariance.value, 9);
    },
  );

  test("rejects a non-ensemble, a single member, and members that never vary", async () => {
    const flat = fromMatrix(createGrid(20, 0, 1), Array(20).fill(0.1));
    await expect(correlation(tree, iris())).rejects.toThrow(/Wrap it in bagging/);
    await expect(correlation(bagging(tree, { nEstimators: 1 }), iris())).rejects.toThrow(/from 2/);
    await expect(correlation(bagging(tree), flat, { replicates: 10 })).rejects.toThrow(/undefined/);
  });
});
