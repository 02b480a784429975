import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { defineLearner, InputError, type Learner, type Warning } from "@bagwood/core";
import { en, ja, messageOf, show, suggestion, wordingOf } from "@bagwood/core/internal/messages";
import type { Values } from "../definitions/flag.ts";
import { builtInLearners } from "../definitions/learner-catalog.ts";
import { interpreterFlags } from "../definitions/learner-flags.ts";
import { looksLikePath } from "../definitions/parse-value.ts";
import type { Session } from "../session.ts";
import { refuseFlags } from "./refuse-flags.ts";

type Interpreters = Values<typeof interpreterFlags>;

/** The codes with which Node refuses TypeScript. */
const needsCompiling = ["ERR_UNKNOWN_FILE_EXTENSION", "ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX"];

/** Whether a file is for Node to import. Any other runs in a process of its own. */
export function isJavaScript(path: string): boolean {
  return /\.[cm]?[jt]sx?$/i.test(path);
}

/** Loads the learner in a user's file, and gives the module from which a thread rebuilds it. */
export async function openLearner(
  path: string,
  { python, rscript }: Interpreters,
  session: Session,
): Promise<{ learner: Learner; module: URL }> {
  const module = moduleUrl(path);
  if (isJavaScript(path)) return { learner: await importLearner(path), module };
  const { externalLearner } = await import("@bagwood/external");
  // What a model prints depends on which thread is quickest, so it stays out of the JSON.
  const onWarning = (heard: Warning): void =>
    heard.code === "model-output"
      ? session.note(wordingOf(heard), "model-output")
      : session.warn(heard);
  const name = session.frontEnd.learnerNames?.[path];
  const learner = await externalLearner(path, { name, python, rscript, onWarning });
  return { learner, module: learner.module };
}

/** Refuses an interpreter that none of these files would use. */
export function checkInterpreters(paths: readonly string[], flags: Interpreters): void {
  for (const [name, extension] of [
    ["python", ".py"],
    ["rscript", ".R"],
  ] as const) {
    if (paths.some((path) => path.toLowerCase().endsWith(extension.toLowerCase()))) continue;
    refuseFlags({ [name]: interpreterFlags[name] }, flags, {
      en: `--learner names no ${extension} file`,
      ja: `--learner に ${extension} ファイルの指定がない`,
    });
  }
}

/** Where a user's module is, refusing a name that is neither a learner nor a file. */
export function moduleUrl(name: string): URL {
  if (!looksLikePath(name)) {
    const advice = suggestion(name, [...builtInLearners.keys()]);
    throw new InputError("invalid-option", {
      en: en`There is no learner ${show(name)}. ${advice} For your own, give a path such as
        model.py or ./mine.mjs; to bag one, write bagged:ridge.`,
      ja: ja`学習器 ${show(name)} はありません。${advice}自作のものは model.py や ./mine.mjs のようにパスで、
        バギングするには bagged:ridge のように指定します。`,
    });
  }
  if (existsSync(name)) return pathToFileURL(name);
  throw new InputError("invalid-file", {
    en: `There is no learner module ${JSON.stringify(name)}. Check the path.`,
    ja: `学習器のモジュール ${JSON.stringify(name)} がありません。パスを確認してください。`,
  });
}

/** Imports a user's module, saying what to do if Node cannot. */
export function importModule(path: string): Promise<Record<string, unknown>> {
  return import(moduleUrl(path).href).catch((cause) => {
    // Newer versions of Node run some TypeScript, so the file's name alone is no reason to refuse.
    const reason = needsCompiling.includes(cause?.code)
      ? {
          en: "this Node cannot run it as it is. Compile it to JavaScript first, and pass the .js or .mjs file.",
          ja: "この Node ではそのまま実行できません。JavaScript にコンパイルして、.js か .mjs のファイルを指定してください。",
        }
      : messageOf(cause);
    throw new InputError(
      "learner-failed",
      { en: en`Cannot load ${path}: ${reason}`, ja: ja`${path} を読み込めません: ${reason}` },
      { cause },
    );
  });
}

async function importLearner(path: string): Promise<Learner> {
  const exported = await importModule(path);
  const candidates = (exported.default ? [exported.default] : Object.values(exported))
    .map((value) => Object(value))
    .filter(({ fit }) => typeof fit === "function");
  if (candidates.length === 1) {
    return typeof candidates[0].prepare === "function"
      ? candidates[0]
      : defineLearner(candidates[0]);
  }
  const isNone = candidates.length === 0;
  const example = 'export default { name: "mine", fit(x, y) { return (row) => prediction; } }';
  throw new InputError("invalid-option", {
    en: `${path} exports ${isNone ? "no learner" : "several learners"}. Write: ${example}`,
    ja: `${path} は学習器を${isNone ? "エクスポートしていません" : "複数エクスポートしています"}。書き方: ${example}`,
  });
}
