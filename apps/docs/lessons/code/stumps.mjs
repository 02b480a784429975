import { bagging, evaluate, fromMatrix } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";

const x = Array.from({ length: 20 }, (_, row) =>
  [0, 1, 2, 3].map((j) => (Math.floor(row / 2) === j ? 1 : 0)),
);
const y = x.map((switches) => Math.max(...switches));
const data = fromMatrix(x, y, { task: "classification" });

const stump = decisionTree({ maxDepth: 1 });
const vote = bagging(stump, { nEstimators: 101, voting: "majority" });
for (const learner of [stump, vote]) {
  console.log(
    learner.name,
    evaluate(await learner.fit(data), data).error.toFixed(3),
  );
}
