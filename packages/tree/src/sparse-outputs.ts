/** Outputs for some rows, without the many probabilities that are 0. */
export interface SparseOutputs {
  /** One number for each row, or a run of probabilities. */
  readonly values: Float64Array;
  /** For classes, where each row's run ends, and the class of each value. */
  readonly classes?: { readonly ends: Int32Array; readonly codes: Int32Array };
}

/** Puts the zeros back. */
export function denseOutputs({ values, classes }: SparseOutputs, width: number): Float64Array {
  if (!classes) return values;
  const { ends, codes } = classes;
  const outputs = new Float64Array(ends.length * width);
  for (let row = 0, at = 0; row < ends.length; row++) {
    for (; at < ends[row]!; at++) outputs[row * width + codes[at]!] = values[at]!;
  }
  return outputs;
}
