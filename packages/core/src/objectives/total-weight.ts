/** Adds the weights of `rows` in order. Without `weights`, each row counts 1. */
export function sumRowWeights(weights: Float64Array | null, rows: Int32Array): number {
  return rows.reduce((total, row) => total + (weights?.[row] ?? 1), 0);
}
