import { friedman1 } from "@bagwood/datasets";
import { compare } from "@bagwood/decomposition";
import { bagging } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";

const tree = decisionTree();
const learners = [tree, bagging(tree, { nEstimators: 20 })];
const options = { replicates: 61, testSize: 300, seed: 1 };
const { differences, ideal } = await compare(
  learners,
  friedman1(),
  options,
);

console.log("ideal aggregate", ideal?.error.value.toFixed(3));
for (const { bias, variance, error } of differences) {
  console.log("change in bias²", bias?.value.toFixed(3));
  console.log("change in variance", variance.value.toFixed(3));
  console.log("change in error", error.value.toFixed(3));
}
