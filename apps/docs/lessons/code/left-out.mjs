import { resamples } from "@bagwood/bootstrap";

const rows = [...Array(20).keys()];
let missed = 0;
for (const { leftOut } of resamples(rows, { count: 2000, seed: 1 })) {
  missed += leftOut.length;
}
const share = missed / (2000 * rows.length);
console.log("left out", share.toFixed(3));
