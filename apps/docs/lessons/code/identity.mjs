import { resamples } from "@bagwood/bootstrap";
import { bumps } from "@bagwood/datasets";
import { fromMatrix } from "@bagwood/ensemble";
import { decisionTree } from "@bagwood/tree";

const source = bumps({ noise: 0.3 });
const data = source.draw(50, { seed: 1 });
const test = source.draw(2000, { seed: "1/test" });
const rows = Array.from(data.targets, (y, row) => ({
  x: data.columns.map((column) => Number(column[row])),
  y,
}));

const B = 50;
const fits = [];
for (const { sample } of resamples(rows, { count: B, seed: 1 })) {
  const x = sample.map((row) => row.x);
  const y = sample.map((row) => row.y);
  const tree = await decisionTree().fit(fromMatrix(x, y));
  fits.push(tree.outputs(test));
}

let [members, disagreement, average] = [0, 0, 0];
for (const [row, y] of test.targets.entries()) {
  const predictions = fits.map((fit) => Number(fit[row]));
  const mean = predictions.reduce((sum, h) => sum + h) / B;
  for (const h of predictions) {
    members += (h - y) ** 2 / B;
    disagreement += (h - mean) ** 2 / B;
  }
  average += (mean - y) ** 2;
}
const sums = { members, disagreement, average };
for (const [name, sum] of Object.entries(sums)) {
  console.log(name, (sum / test.rowCount).toFixed(3));
}
