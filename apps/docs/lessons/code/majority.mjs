import { resamples } from "@bagwood/bootstrap";

// Of this crowd, 60% are right.
const crowd = Array.from({ length: 100 }, (_, voter) => voter < 60);

console.log("voters, share of ballots won");
for (const size of [1, 11, 101]) {
  const ballots = resamples(crowd, { size, count: 2000, seed: 1 });
  let won = 0;
  for (const { sample } of ballots) {
    if (sample.filter(Boolean).length > size / 2) won++;
  }
  console.log(size, (won / 2000).toFixed(3));
}
