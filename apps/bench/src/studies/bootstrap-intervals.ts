// How often 95% intervals cover the mean of an exponential, and what one costs on 50,000 rows.
import { bootstrap } from "@bagwood/bootstrap";
import { mean, randomStream } from "@bagwood/core/internal/math";

const runs = 2000;

function exponentials(count: number, path: string): number[] {
  const random = randomStream(path);
  return Array.from({ length: count }, () => -Math.log(1 - random()));
}

const coverage = [];
for (const rows of [20, 100]) {
  const covered = { basic: 0, percentile: 0, bca: 0 };
  for (let seed = 0; seed < runs; seed++) {
    const values = exponentials(rows, `${rows}/${seed}`);
    const { intervals } = await bootstrap(values, "mean", { resamples: 1999, seed });
    for (const method of ["basic", "percentile", "bca"] as const) {
      const { low, high } = intervals[method]!;
      if (low <= 1 && high >= 1) covered[method]++;
    }
  }
  const shares = Object.entries(covered).map(([method, count]) => [method, count / runs]);
  coverage.push({ rows, ...Object.fromEntries(shares) });
}
console.table(coverage);

const large = exponentials(50_000, "large");
const costs = [];
for (const [name, statistic] of [
  ["median, by name", "median"],
  ["mean, as a function", (sample: number[]) => mean(sample)],
] as const) {
  const start = process.cpuUsage();
  await bootstrap(large, statistic);
  const { user, system } = process.cpuUsage(start);
  costs.push({ statistic: name, cpuSeconds: Math.round((user + system) / 1e5) / 10 });
}
console.table(costs);
