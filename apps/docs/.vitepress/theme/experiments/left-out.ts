import { resamples } from "@bagwood/bootstrap";
import { mean } from "@bagwood/core/internal/math";

interface LeftOut {
  /** For the first few samples, how often each row was drawn. */
  readonly counts: readonly Uint32Array[];
  readonly sampleCount: number;
  readonly share: number;
}

/** Draws bootstrap samples, and counts the rows that they miss. */
export async function leftOut({ n, seed }: Record<"n" | "seed", number>): Promise<LeftOut> {
  const samples = [...resamples([...Array(n).keys()], { count: 2000, seed })];
  return {
    counts: samples.slice(0, 8).map(({ counts }) => counts),
    sampleCount: samples.length,
    share: mean(samples.map((sample) => sample.leftOut.length / n)),
  };
}
