import type { OutOfBag } from "@bagwood/ensemble";

/** The out-of-bag figures, without the arrays that are as long as the data. */
export function outOfBagJson(outOfBag: OutOfBag | null | undefined): object | null {
  if (!outOfBag) return null;
  const { method = "out-of-bag", error, rowCount, scores, curve, pictures, lastValue } = outOfBag;
  return { method, error, rowCount, scores, curve, pictures, lastValue };
}
