import { friedman1 } from "@bagwood/datasets";
import { sweep } from "@bagwood/decomposition";
import { bagging, iteratedBagging } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";

const options = { replicates: 11, testSize: 300, seed: 1 };
const tree = decisionTree({ maxDepth: 3 });
const bagged = await sweep(bagging(tree), friedman1(), {
  vary: "nEstimators",
  values: [1, 30],
  ...options,
});

const inStages = iteratedBagging(tree, { nEstimators: 30 });
const iterated = await sweep(inStages, friedman1(), {
  vary: "maxStages",
  values: [1, 2, 3, 4],
  ...options,
});

for (const { learner, vary, results } of [bagged, iterated]) {
  console.log(`${learner}: ${vary}, bias², variance`);
  for (const { value, bias, variance } of results) {
    console.log(
      value,
      bias?.value.toFixed(3),
      variance.value.toFixed(3),
    );
  }
}
