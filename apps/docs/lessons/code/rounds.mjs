import { friedman1 } from "@bagwood/datasets";
import { sweep } from "@bagwood/decomposition";
import { bagging, boosting } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";

const options = { replicates: 11, testSize: 300, seed: 1 };
const tree = decisionTree({ maxDepth: 3 });
const bagged = await sweep(bagging(tree), friedman1(), {
  vary: "nEstimators",
  values: [1, 30],
  ...options,
});

const inRounds = boosting({
  maxDepth: 3,
  learningRate: 0.1,
  growth: "greedy", // each node takes its best split
  refit: true, // one model, on all the rows
});
const boosted = await sweep(inRounds, friedman1(), {
  vary: "nEstimators",
  values: [1, 3, 10, 30, 100, 300],
  ...options,
});

for (const { learner, vary, results } of [bagged, boosted]) {
  console.log(`${learner}: ${vary}, bias², variance`);
  for (const { value, bias, variance } of results) {
    console.log(
      value,
      bias?.value.toFixed(3),
      variance.value.toFixed(3),
    );
  }
}
