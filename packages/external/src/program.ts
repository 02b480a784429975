import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, extname, isAbsolute, join, normalize, resolve } from "node:path";
import { InputError } from "@bagwood/core";
import { en, ja, messageOf } from "@bagwood/core/internal/messages";
import * as adaptors from "#adaptors";

/** A user's file and the way to run it, as plain data. */
export interface Program {
  /** What results and messages call it. */
  readonly name: string;
  /** Its absolute path. */
  readonly file: string;
  /** Of its text, so that every process and every machine is known to run the same code. */
  readonly hash: string;
  /** Absent if the file is an executable that speaks the protocol itself. */
  readonly language?: Language;
  /** The interpreter, or else the file. */
  readonly command: string;
}

/** A language that has an adaptor, by the name of the option that chooses its interpreter. */
export type Language = "python" | "rscript";

const isWindows = process.platform === "win32";

// The adaptor travels in the environment, so nothing is written to disk and `ps` stays readable.
const languages = {
  python: {
    extension: ".py",
    find: activePython,
    args: ["-u", "-c", "import os; exec(os.environ.pop('BAGWOOD_ADAPTOR'))"],
    env: {
      BAGWOOD_ADAPTOR: adaptors.python,
      // The order of a set is then the same in every process, and a crash leaves a traceback.
      PYTHONHASHSEED: "0",
      PYTHONIOENCODING: "utf-8",
    },
  },
  rscript: {
    extension: ".r",
    find: () => "Rscript",
    args: ["-e", "eval(parse(text=Sys.getenv('BAGWOOD_ADAPTOR')))"],
    env: { BAGWOOD_ADAPTOR: adaptors.r },
  },
};

/** Bagwood runs a process on each core, so each keeps to one. That also fixes the order of its sums. */
const threadLimits = [
  "OMP_NUM_THREADS",
  "OPENBLAS_NUM_THREADS",
  "MKL_NUM_THREADS",
  "BLIS_NUM_THREADS",
  "VECLIB_MAXIMUM_THREADS",
  "NUMEXPR_NUM_THREADS",
  "NUMBA_NUM_THREADS",
  "POLARS_MAX_THREADS",
  "LOKY_MAX_CPU_COUNT",
];

/** Finds out how a file is run. */
export function programOf(
  path: string,
  interpreters: Partial<Record<Language | "name", string>>,
): Program {
  const file = resolve(path);
  const language = (["python", "rscript"] as const).find(
    (each) => languages[each].extension === extname(file).toLowerCase(),
  );
  const command = language ? (interpreters[language] ?? languages[language].find()) : file;
  return {
    name: interpreters.name ?? (isAbsolute(path) ? basename(path) : normalize(path)),
    file,
    hash: hashOf(file),
    language,
    command,
  };
}

/** The arguments and the environment that a program's command starts with. */
export function launchOf({ language }: Program): { args: string[]; env: NodeJS.ProcessEnv } {
  const { args = [], env = {} } = language ? languages[language] : {};
  const limits = Object.fromEntries(threadLimits.map((name) => [name, "1"]));
  return { args, env: { ...process.env, ...limits, ...env } };
}

/** Refuses to start a file whose text is no longer the one that the study began with. */
export function checkUnchanged({ name, file, hash }: Program): void {
  if (hashOf(file) === hash) return;
  throw new InputError("learner-failed", {
    en: en`${name} has changed since it was loaded. Start again, so that every fit runs the same code.`,
    ja: ja`${name} が読み込み後に変更されました。すべての学習で同じコードを使うため、最初からやり直してください。`,
  });
}

/** Line endings vary with the checkout, and change nothing. */
function hashOf(file: string): string {
  try {
    const text = readFileSync(file, "latin1").replaceAll("\r\n", "\n");
    return createHash("sha256").update(text).digest("hex").slice(0, 16);
  } catch (cause) {
    const wording = {
      en: en`Cannot read the model ${file}: ${messageOf(cause)}`,
      ja: ja`モデル ${file} を読み込めません: ${messageOf(cause)}`,
    };
    throw new InputError("invalid-file", wording, { cause });
  }
}

/** That of the active virtual or conda environment, or else the one on the PATH. */
function activePython(): string {
  const places = isWindows ? ["Scripts/python.exe", "python.exe"] : ["bin/python3"];
  const found = [process.env.VIRTUAL_ENV, process.env.CONDA_PREFIX]
    .flatMap((folder) => (folder ? places.map((place) => join(folder, place)) : []))
    .find((path) => existsSync(path));
  return found ?? (isWindows ? "python" : "python3");
}
