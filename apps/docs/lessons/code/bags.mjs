import { bumps } from "@bagwood/datasets";
import { bagging, evaluate } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";

const source = bumps({ noise: 0.3 });
const data = source.draw(50, { seed: 1 });
const test = source.draw(2000, { seed: "1/test" });

const tree = await decisionTree().fit(data, { seed: 1 });
const learner = bagging(decisionTree(), { nEstimators: 20 });
const bagged = await learner.fit(data, { seed: 1 });

console.log("one tree", evaluate(tree, test).error.toFixed(3));
console.log("bagging", evaluate(bagged, test).error.toFixed(3));
console.log("out of bag", bagged.outOfBag.error.toFixed(3));
