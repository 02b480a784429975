import { ringnorm } from "@bagwood/datasets";
import { compare } from "@bagwood/decomposition";
import { bagging } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";

const tree = decisionTree({ maxDepth: 1 });
const vote = bagging(tree, { nEstimators: 21, voting: "majority" });
const { results } = await compare([tree, vote], ringnorm(), {
  replicates: 21,
  testSize: 300,
  perPoint: true, // points.error holds the error at each point
  seed: 1,
});

for (const { learner, error } of results)
  console.log(learner, error.value.toFixed(3));
