import type { Inputs } from "../data/dataset.ts";
import type { Predictor } from "./model.ts";

/** A predictor's outputs, wherever it lives. Studies predict through this. */
export async function outputsOf(predictor: Predictor, inputs: Inputs): Promise<Float64Array> {
  return predictor.outputsAsync ? predictor.outputsAsync(inputs) : predictor.outputs(inputs);
}

/** The outputs of a predictor that is then no longer needed. */
export async function lastOutputs(predictor: Predictor, inputs: Inputs): Promise<Float64Array> {
  try {
    return await outputsOf(predictor, inputs);
  } finally {
    await predictor.dispose?.();
  }
}

/** Frees whatever these predictors hold elsewhere. */
export async function disposeAll(predictors: Iterable<Predictor>): Promise<void> {
  for (const predictor of predictors) await predictor.dispose?.();
}

/** How the outputs of several predictors become one's. */
export interface Merger {
  /** Takes in the outputs of the part at `index`. The first part meets a total of zeros. */
  add(total: Float64Array, outputs: Float64Array, index: number): void;
  finish(total: Float64Array): Float64Array;
}

/** Makes one predictor of several, which lives wherever they do and disposes of them all. */
export function mergePredictors(parts: readonly Predictor[], { add, finish }: Merger): Predictor {
  const take = (total: Float64Array | null, outputs: Float64Array, index: number): Float64Array => {
    const into = total ?? new Float64Array(outputs.length);
    add(into, outputs, index);
    return into;
  };
  const outputsAsync = async (inputs: Inputs): Promise<Float64Array> => {
    let total: Float64Array | null = null;
    for (const [i, part] of parts.entries()) total = take(total, await outputsOf(part, inputs), i);
    return finish(total!);
  };
  return {
    outputs(inputs) {
      let total: Float64Array | null = null;
      for (const [i, part] of parts.entries()) total = take(total, part.outputs(inputs), i);
      return finish(total!);
    },
    ...(parts.some((part) => part.outputsAsync) && { outputsAsync }),
    ...(parts.some((part) => part.dispose) && { dispose: () => disposeAll(parts) }),
  };
}

/** The predictor whose outputs are another's, changed. */
export function mapOutputs(predictor: Predictor, finish: Merger["finish"]): Predictor {
  return mergePredictors([predictor], { add: (total, outputs) => total.set(outputs), finish });
}
