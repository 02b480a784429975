import { expect, test } from "vitest";
import { Batcher } from "./batcher.ts";

const job = (kind, rowCount = 100) => ({
  task: "fit",
  learner: { kind },
  datasets: [{ rowCount }],
});
const sizes = (batcher, jobs) =>
  batcher.split(jobs.map((job) => ({ job }))).map(({ length }) => length);

test("quick jobs fill batches of about 100 ms, and of at most 64", () => {
  const batcher = new Batcher();
  batcher.record(job("quick"), 25);
  batcher.record(job("instant"), 0);
  expect(sizes(batcher, Array(10).fill(job("quick")))).toEqual([4, 4, 2]);
  expect(sizes(batcher, Array(100).fill(job("instant")))).toEqual([64, 36]);
});

test("slow jobs, and jobs with a new learner or size of data, go alone", () => {
  const batcher = new Batcher();
  batcher.record(job("quick"), 1);
  batcher.record(job("slow"), 500);
  const [quick, larger] = [job("quick"), job("quick", 10_000)];
  const jobs = [quick, quick, job("slow"), quick, job("new"), job("new"), larger, larger];
  expect(sizes(batcher, jobs)).toEqual([2, 1, 1, 1, 1, 1, 1]);
});
