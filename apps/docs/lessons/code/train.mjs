import { penguinsRows } from "@bagwood/datasets";
import { fromRows, randomForest } from "@bagwood/ensemble";

const rows = penguinsRows();
const data = fromRows(rows, { target: "species" });
const model = await randomForest({ nEstimators: 300 }).fit(data, {
  seed: 1,
});

console.log(model.predict(rows.slice(0, 1)));
console.log(model.outOfBag.error.toFixed(3));
