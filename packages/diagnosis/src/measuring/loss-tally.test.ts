import { fromMatrix } from "@bagwood/core";
import { mean } from "@bagwood/core/internal/math";
import { rowLoss } from "@bagwood/decomposition/internal";
import { expect, test } from "vitest";
import { LossTally } from "./loss-tally.ts";

function tallyOf(data, loss, teamSize, outputs: number[][]) {
  const tally = new LossTally(data, {
    loss: rowLoss(data, { loss }),
    priors: null,
    teamSize,
    nEstimators: 2,
  });
  for (const one of outputs) tally.add({ rows: Int32Array.of(0), outputs: Float64Array.from(one) });
  return tally;
}

test("the squared loss of two trees is the mean over every pair", () => {
  const predictions = [1, 4, 9, 2, 7];
  const tally = tallyOf(
    fromMatrix([[0], [1]], [3, 5]),
    "squared",
    1,
    predictions.map((one) => [one]),
  );
  const pairs = predictions.flatMap((p, i) =>
    predictions.slice(0, i).map((q) => ((p + q) / 2 - 3) ** 2),
  );
  expect(tally.lossAt(0, 2)).toBeCloseTo(mean(pairs), 12);
  expect([...tally.outputsAt(0)]).toEqual([2.5]);
  expect(tally.lossAt(1, 2)).toBeNaN();
});

test("the error rate of a team's size is the share of teams that are wrong", () => {
  const votes = [1, 1, 0, 0, 0, 1, 0, 0, 0, 0].map((vote) => [1 - vote, vote]);
  const tally = tallyOf(fromMatrix([[0], [1]], ["a", "b"]), "zero-one", 3, votes);
  expect(tally.lossAt(0, 3)).toBeCloseTo(1 / 3, 12);
  expect(tally.lossAt(0, 10)).toBe(0);
});
