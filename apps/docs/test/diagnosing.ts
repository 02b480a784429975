// What the tests of the diagnose page share.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { friedman1 } from "@bagwood/datasets";
import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";

const main = fileURLToPath(new URL("../../cli/dist/main.js", import.meta.url));

/** Friedman's first problem as rows of text, with the target first. */
export function rowsOf(rowCount: number): string[][] {
  const { columns, targets } = friedman1().draw(rowCount);
  return Array.from(targets, (y, row) =>
    [y, ...columns.map((x) => x[row]!)].map((v) => v.toFixed(3)),
  );
}

/** A table that is quick to diagnose: three features, and the target `y`. */
export function smallCsv(rowCount = 60): string {
  const lines = rowsOf(rowCount).map(([y, x1, x2, , x4]) => `${x1},${x2},${x4},${y}\n`);
  return `a,b,c,y\n${lines.join("")}`;
}

/** A folder that lasts for one test, and the command run in it with `--json`. */
export function commandFolder() {
  const folder = mkdtempSync(join(tmpdir(), "bagwood-site-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const options = { cwd: folder, encoding: "utf8", stdio: "pipe" } as const;
  return {
    folder,
    read: (name: string) => readFileSync(join(folder, name)),
    write(name: string, content: string | Buffer): string {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    },
    bagwood: (...words: string[]) =>
      JSON.parse(
        execFileSync(process.execPath, [main, ...words, "--json", "--threads=1"], options),
      ),
  };
}

export const unfold = (page: Page, title: string) =>
  page.locator(".diagnose summary").getByText(title, { exact: true }).click();

/** The other learners take most of a diagnosis's time. */
export const skipOthers = (page: Page) =>
  page.getByLabel(/^(Try other learners|ほかの学習器も試す)$/).uncheck();
