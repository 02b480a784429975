import { ringnorm } from "@bagwood/datasets";
import { compare } from "@bagwood/decomposition";
import { bagging } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";

const tree = decisionTree({ maxDepth: 1 });
const vote = bagging(tree, { nEstimators: 21, voting: "majority" });
const { results } = await compare([tree, vote], ringnorm(), {
  definition: "kohavi-wolpert",
  replicates: 21,
  testSize: 300,
  seed: 1,
});

console.log("learner, noise, bias, variance");
for (const { learner, noise, bias, variance } of results) {
  const terms = [noise, bias, variance];
  console.log(learner, ...terms.map((t) => t?.value.toFixed(3)));
}
