import type { Progress } from "@bagwood/core";
import { printStatus } from "./print.ts";

const width = 24;
const millisecondsBetweenDraws = 100;

/** One line on standard error, and nothing at all unless that is a terminal. */
export class ProgressBar {
  #drawnAt = performance.now();
  #visible = false;

  readonly update = ({ completed, total }: Progress): void => {
    const now = performance.now();
    if (!process.stderr.isTTY || now - this.#drawnAt < millisecondsBetweenDraws) return;
    const share = Math.min(1, completed / total);
    const bar = "█".repeat(Math.round(width * share)).padEnd(width, "░");
    printStatus(`${bar} ${Math.floor(100 * share)}%`);
    this.#drawnAt = now;
    this.#visible = true;
  };

  clear(): void {
    if (this.#visible) printStatus("");
    this.#visible = false;
  }
}
