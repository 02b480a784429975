import { fromMatrix, randomForest } from "@bagwood/ensemble";
import { threads } from "@bagwood/parallel";

const x = Array.from({ length: 2000 }, (_, row) => [row, row % 7]);
const data = fromMatrix(
  x,
  x.map(([row]) => (row < 1000 ? "low" : "high")),
);
const model = await randomForest().fit(data, { executor: threads({ count: 2 }) });

const output = document.body.appendChild(document.createElement("output"));
output.textContent = model
  .predict([
    [10, 3],
    [1990, 2],
  ])
  .join(" ");
