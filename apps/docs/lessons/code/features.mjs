import { friedman1 } from "@bagwood/datasets";
import { sweep } from "@bagwood/decomposition";
import { randomForest } from "@bagwood/ensemble";

const { results } = await sweep(
  randomForest({ nEstimators: 20 }),
  friedman1(),
  {
    vary: "maxFeatures",
    values: [1, 2, 3, 6, 10],
    replicates: 11,
    testSize: 300,
    seed: 1,
  },
);

console.log("features, error, bias², variance");
for (const { value, error, bias, variance } of results) {
  console.log(
    value,
    error.value.toFixed(3),
    bias?.value.toFixed(3),
    variance.value.toFixed(3),
  );
}
