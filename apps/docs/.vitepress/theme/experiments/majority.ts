import { resamples } from "@bagwood/bootstrap";

interface Majority {
  readonly q: number;
  readonly steps: readonly Readonly<Record<"voters" | "formula" | "simulated", number>>[];
  readonly ballots: number;
}

/** The binomial probability that over half of the voters are right. */
function majorityIsRight(voters: number, q: number): number {
  let total = 0;
  let probability = (1 - q) ** voters;
  for (let k = 1; k <= voters; k++) {
    probability *= ((voters - k + 1) / k) * (q / (1 - q));
    if (k > voters / 2) total += probability;
  }
  return total;
}

/** Holds many ballots of independent voters, each drawn from a crowd of which a share q is right. */
export async function majority({ q, seed }: Record<"q" | "seed", number>): Promise<Majority> {
  const crowd = Array.from({ length: 100 }, (_, voter) => voter < Math.round(100 * q));
  const ballots = 2000;
  const steps = [1, 3, 5, 11, 21, 51, 101].map((voters) => {
    const won = [...resamples(crowd, { size: voters, count: ballots, seed })].filter(
      ({ sample }) => sample.filter(Boolean).length > voters / 2,
    );
    return { voters, formula: majorityIsRight(voters, q), simulated: won.length / ballots };
  });
  return { q, steps, ballots };
}
