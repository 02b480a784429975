import { friedman1 } from "@bagwood/datasets";
import { evaluate, randomForest } from "@bagwood/ensemble";

const data = friedman1().draw(400, { seed: 1 });
const test = friedman1().draw(2000, { seed: "1/test" });
const model = await randomForest({ nEstimators: 100 }).fit(data, {
  seed: 1,
});

console.log("out of bag", model.outOfBag.error.toFixed(3));
console.log("test", evaluate(model, test).error.toFixed(3));
console.log("training", evaluate(model, data).error.toFixed(3));
