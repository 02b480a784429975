import { friedman1 } from "@bagwood/datasets";
import { sweep } from "@bagwood/decomposition";
import { decisionTree } from "@bagwood/tree";

const { results } = await sweep(decisionTree(), friedman1(), {
  vary: "trainSize",
  values: [25, 50, 100, 200, 400, 800],
  replicates: 41,
  testSize: 500,
  seed: 1,
});

console.log("rows, bias², variance");
for (const { value, bias, variance } of results) {
  console.log(
    value,
    bias?.value.toFixed(3),
    variance.value.toFixed(3),
  );
}
