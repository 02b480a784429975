/**
 * Returns a function that has `onAbort` hear of a signal once, however many jobs share it.
 *
 * The listener must go when it has fired. Node keeps a combined signal for as long as anything
 * listens to it, and the stack of the signal's reason holds the run that aborted, data and all.
 */
export function watchAborts(onAbort: (signal: AbortSignal) => void): (signal: AbortSignal) => void {
  const watched = new WeakSet<AbortSignal>();
  return (signal) => {
    if (watched.has(signal)) return;
    watched.add(signal);
    signal.addEventListener("abort", () => onAbort(signal), { once: true });
  };
}
