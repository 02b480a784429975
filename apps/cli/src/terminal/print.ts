// All text reaches the terminal through this file, so that none of it can move the cursor.
import { once } from "node:events";
import { spellControls } from "@bagwood/report/internal/controls";

let outputFailure: NodeJS.ErrnoException | undefined;

/** Prints a result. A line break within a line is spelled out like any other control. */
export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${spellControls(line)}\n`).join(""));
}

/** Prints CSV, whose quoted cells keep their tabs and line breaks, as fast as the reader takes it. */
export async function printCsv(pieces: Iterable<string> | AsyncIterable<string>): Promise<void> {
  for await (const piece of pieces) {
    if (outputFailure) return;
    if (!process.stdout.write(piece.replace(/[^\t\n]+/g, spellControls)))
      await once(process.stdout, "drain").catch(() => {});
  }
}

/** Prints a note, a warning or an error. */
export function printMessage(line: string): void {
  process.stderr.write(`${spellControls(line)}\n`);
}

/** Replaces the unfinished line of a terminal. */
export function printStatus(line: string): void {
  process.stderr.write(`\r\x1b[K${spellControls(line)}`);
}

/** Lets a command go on to write its files when nothing more can be printed. */
export function surviveClosedStreams(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error) => {
    outputFailure ??= error;
  });
}

/** Why some output was lost, if it was. A reader that has had enough, such as `head`, is no failure. */
export async function printFailure(): Promise<Error | undefined> {
  await new Promise((resolve) => process.stdout.write("", () => setImmediate(resolve)));
  return outputFailure?.code === "EPIPE" ? undefined : outputFailure;
}
