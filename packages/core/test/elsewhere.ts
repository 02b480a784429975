/** The same learner as if another process served it. `alive` holds the fits not yet disposed of. */
export function elsewhere(local) {
  const alive = new Set();
  const prepare = (data) => async (counts, context) => {
    const fitted = await local.prepare(data)(counts, context);
    alive.add(fitted);
    return {
      outputs() {
        throw new Error("It predicts only asynchronously.");
      },
      async outputsAsync(inputs) {
        if (!alive.has(fitted)) throw new Error("It was disposed of.");
        return fitted.outputs(inputs);
      },
      dispose: () => void alive.delete(fitted),
    };
  };
  const { name, spec, optionNames, fit } = local;
  const learner = { name, spec, optionNames, fit, prepare, with: () => learner };
  return { learner, alive };
}
