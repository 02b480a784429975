import { accessSync, constants, existsSync, fstatSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, type Wording } from "@bagwood/core";
import { en, ja, option } from "@bagwood/core/internal/messages";
import { fileError } from "../file-error.ts";
import { destination } from "./write-atomically.ts";

const notOrdinary: Wording = { en: "not an ordinary file", ja: "通常のファイルではありません" };
const anInput: Wording = { en: "one of this command's inputs", ja: "このコマンドの入力です" };

/** Refuses, before any work, an output that cannot be written or that would replace another file in use. */
export function checkOutputs(
  outputs: ReadonlyMap<string, string>,
  inputs: readonly string[],
): void {
  if (outputs.size === 0) return;
  const read = inputs.filter((path) => path === "-" || existsSync(path));
  const taken = new Map(read.map((path) => [identity(path), anInput]));
  for (const [name, path] of outputs) {
    const refuse = (reason: Wording): never => {
      throw new InputError("invalid-option", {
        en: en`${option(name)} ${JSON.stringify(path)} is ${reason}. Name another file.`,
        ja: ja`${option(name)} の ${JSON.stringify(path)} は${reason}。別のファイルを指定してください。`,
      });
    };
    try {
      const existing = statSync(path, { throwIfNoEntry: false });
      if (/^-?$|[/\\]$/.test(path) || (existing && !existing.isFile())) refuse(notOrdinary);
      if (existing) accessSync(path, constants.W_OK);
      accessSync(dirname(destination(path)), constants.W_OK);
    } catch (error) {
      throw fileError("write", path, error);
    }
    const use = taken.get(identity(path));
    if (use) refuse(use);
    taken.set(identity(path), {
      en: en`also the file of ${option(name)}`,
      ja: ja`、${option(name)} にも指定されています`,
    });
  }
}

/** Is the same for all the names of one file. */
function identity(path: string): string {
  const options = { bigint: true, throwIfNoEntry: false } as const;
  const stats = path === "-" ? fstatSync(0, options) : statSync(path, options);
  return stats ? `${stats.dev}:${stats.ino}` : destination(path);
}
