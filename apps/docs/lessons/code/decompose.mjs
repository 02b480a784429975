import { friedman1 } from "@bagwood/datasets";
import { decompose } from "@bagwood/decomposition";
import { bagging } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";

const tree = decisionTree();
for (const learner of [tree, bagging(tree, { nEstimators: 20 })]) {
  const result = await decompose(learner, friedman1());
  const [noise, bias, variance] = [
    result.noise,
    result.bias,
    result.variance,
  ].map((term) => term?.value.toFixed(1));
  console.log(
    `${learner.name}: noise ${noise}, bias² ${bias}, variance ${variance}`,
  );
}
