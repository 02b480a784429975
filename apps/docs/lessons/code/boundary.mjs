import { defineSource } from "@bagwood/core";
import { bagging, evaluate } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";

const wave = defineSource({
  name: "wave",
  featureNames: ["x1", "x2"],
  classes: [0, 1],
  drawRow: (random) => [2 * random() - 1, 2 * random() - 1],
  truth([x1 = 0, x2 = 0]) {
    const above =
      1 / (1 + Math.exp(5 * (0.7 * Math.sin(2 * x1) - x2)));
    return [1 - above, above];
  },
});
const data = wave.draw(200, { seed: 1 });
const test = wave.draw(4000, { seed: "1/test" });

const tree = decisionTree();
for (const learner of [tree, bagging(tree, { nEstimators: 51 })]) {
  const model = await learner.fit(data, { seed: 1 });
  console.log(learner.name, evaluate(model, test).error.toFixed(3));
}
