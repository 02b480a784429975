/** The centres of `count` equal steps from `low` to `high`. */
export function grid(low: number, high: number, count: number): Float64Array {
  return Float64Array.from({ length: count }, (_, i) => low + ((i + 0.5) * (high - low)) / count);
}
