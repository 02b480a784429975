import { selectRows } from "@bagwood/core";
import { breastCancer } from "@bagwood/datasets";
import { expect, test } from "vitest";
import { range } from "../../../test/samples.ts";
import { randomForest } from "../../learners/bagging/forest.ts";
import { linear } from "../../learners/linear/linear.ts";
import { chooseThreshold } from "./choose-threshold.ts";

const whole = breastCancer();
const rows = range(200);
const costs = { malignant: 5 };

test.each([randomForest({ nEstimators: 20 }), linear()])(
  "a threshold of $name is chosen only on the training rows, in their order",
  async (learner) => {
    const data = selectRows(whole, rows);
    const model = await learner.fit(data);
    const chooseOn = (selected) => chooseThreshold(model, selectRows(whole, selected), costs);
    expect(chooseOn(rows).threshold).toBe(chooseThreshold(model, data, costs).threshold);
    expect(() => chooseOn(rows.toReversed())).toThrow(/differ from the model's training rows/);
    expect(() => chooseOn(rows.map((row) => row + 200))).toThrow(/differ from the model's/);
  },
);
