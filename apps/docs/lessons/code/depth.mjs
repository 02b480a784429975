import { friedman1 } from "@bagwood/datasets";
import { sweep } from "@bagwood/decomposition";
import { decisionTree } from "@bagwood/tree";

const { results } = await sweep(
  decisionTree(),
  friedman1({ noise: 2 }),
  {
    vary: "maxDepth",
    values: [1, 2, 3, 4, 5, 6, 8, 10, 12],
    trainSize: 100,
    replicates: 41,
    testSize: 500,
    seed: 1,
  },
);

console.log("depth, error, bias², variance");
for (const { value, error, bias, variance } of results) {
  console.log(
    value,
    error.value.toFixed(3),
    bias?.value.toFixed(3),
    variance.value.toFixed(3),
  );
}
