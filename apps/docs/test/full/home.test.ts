import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";

const site = join(import.meta.dirname, "../..");
const main = join(site, "../cli/dist/main.js");
const command = "diagnose friedman1 --out best.bagwood";

/** The heading of the remedies with the best four, and the sentence on the best model. */
const excerpts = [/^(Remedies|改善策).*(\n.+){5}/m, /^(The best model|見つかった最良).*(\n\S.*)*/m];

test.each([
  ["en", "diagnosis.txt", command],
  ["ja", "ja/diagnosis.txt", `${command} --language ja`],
])("the home page in %s quotes what the command prints", async (language, file, shown) => {
  const cwd = mkdtempSync(join(tmpdir(), "bagwood-home-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const words = [main, ...command.split(" "), "--language", language];
  const { stdout } = await promisify(execFile)(process.execPath, words, { cwd });
  const quoted = excerpts.map((excerpt) => stdout.match(excerpt)![0]);
  const text = [`$ bagwood ${shown}`, ...quoted].join("\n…\n");
  await expect(`${text}\n`).toMatchFileSnapshot(join(site, file));
});
