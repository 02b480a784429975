/** One sure mistake would otherwise make the mean infinite. It costs 34.5 instead. */
const leastProbability = 1e-15;

/**
 * The log loss of one row: −ln of the probability that its class got. Every log loss is a mean of
 * these.
 *
 * @param smoothing - A share of probability that is first spread evenly over `classCount` classes.
 */
export function logLoss(probability: number, smoothing = 0, classCount = 1): number {
  const smoothed = (1 - smoothing) * probability + smoothing / classCount;
  return 0 - Math.log(Math.max(smoothed, leastProbability));
}
