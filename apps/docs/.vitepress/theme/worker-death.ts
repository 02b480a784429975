/** Rejects if the worker dies. Race each call against it, since the call would never settle. */
export function deathOf(worker: Worker): Promise<never> {
  return new Promise((_, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? "The worker did not load."));
  });
}
