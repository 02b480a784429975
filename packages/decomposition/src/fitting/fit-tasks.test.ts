import { fromMatrix } from "@bagwood/core";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { friedman1 } from "@bagwood/datasets";
import { bagging, linear } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";
import { expect, test } from "vitest";
import { elsewhere } from "../../../core/test/elsewhere.ts";
import { correlation, decompose } from "../index.ts";

const options = { replicates: 4, trainSize: 30, testSize: 20 };
const createBagging = (learner) => bagging(learner, { nEstimators: 3 });

test.each([
  (learner) => decompose(learner, friedman1(), options),
  (learner) => decompose(createBagging(learner), friedman1(), options),
  (learner) => correlation(createBagging(learner), friedman1(), options),
])("a remote learner gives the same result, and its fits are disposed of", async (analyze) => {
  const { learner, alive } = elsewhere(decisionTree());
  expect((await analyze(learner)).variance).toEqual((await analyze(decisionTree())).variance);
  expect(alive.size).toBe(0);
});

test("duplicate rows of a bootstrap sample do not make a self-tuning learner overfit", async () => {
  const random = randomStream("noise");
  const drawNormals = (length) => Array.from({ length }, () => randomNormal(random));
  const noise = fromMatrix(
    Array.from({ length: 100 }, () => drawNormals(50)),
    drawNormals(100),
  );
  const { variance } = await decompose(linear(), noise, { method: "bootstrap", replicates: 3 });
  expect(variance.value).toBeLessThan(0.12);
});
