import type { ResultPromise } from "execa";

/** Waits until a server prints a pattern, and fails if it ends first. */
export function printed(
  server: ResultPromise<{ reject: false }>,
  pattern: RegExp,
): Promise<RegExpExecArray> {
  return new Promise((resolve, reject) => {
    server.stdout.on("data", (text) => {
      const match = pattern.exec(String(text));
      if (match) resolve(match);
    });
    void server.then(({ message }) => reject(new Error(message)));
  });
}
