import { InputError, type Wording } from "@bagwood/core";
import { en, ja, messageOf, option, type Piece, show } from "@bagwood/core/internal/messages";
import type { Program } from "./program.ts";
import type { Exchanges, Failure } from "./protocol.ts";

const steps: Record<keyof Exchanges, Wording> = {
  load: { en: "loading", ja: "読み込み" },
  column: { en: "reading the table", ja: "表の受け取り" },
  fit: { en: "fitting", ja: "学習" },
  predict: { en: "predicting", ja: "予測" },
  drop: { en: "tidying up", ja: "後片付け" },
};

/** A model's failure at one step. `lines` are its own words, such as a traceback. */
export function failedWhile(
  { name }: Program,
  step: keyof Exchanges,
  cause: Piece,
  lines: readonly string[] = [],
): InputError {
  const details = lines.map((line) => `\n${line}`);
  return new InputError("learner-failed", {
    en: en`Learner ${show(name)} failed while ${steps[step]}: ${cause}${details}`,
    ja: ja`学習器 ${show(name)} が${steps[step]}中に失敗しました: ${cause}${details}`,
  });
}

/** An exception in the model. */
export function raised(program: Program, step: keyof Exchanges, failure: Failure): InputError {
  const { command, language } = program;
  const lines = String(failure.error).trimEnd().split("\n");
  const { missing } = failure;
  const cause =
    missing && language
      ? {
          en: en`${command} has no module ${show(missing)}. Install it there, or choose another
            interpreter with ${option(language)}.`,
          ja: ja`${command} にモジュール ${show(missing)} がありません。インストールするか、
            ${option(language)} で別のインタープリターを指定してください。`,
        }
      : { en: "it raised an error.", ja: "エラーが発生しました。" };
  return failedWhile(program, step, cause, lines);
}

/** Why a process ended by itself. */
export function ending(code: number | null, signal: string | null): Wording {
  if (signal === "SIGKILL") {
    return {
      en: "its process was killed (SIGKILL), perhaps for want of memory. Try fewer threads.",
      ja: "プロセスが強制終了されました（SIGKILL）。メモリ不足の可能性があります。スレッドを減らしてください。",
    };
  }
  return signal
    ? { en: `its process died of ${signal}.`, ja: `プロセスが ${signal} で停止しました。` }
    : {
        en: `its process exited with status ${code}.`,
        ja: `プロセスが終了コード ${code} で終了しました。`,
      };
}

/** Why a process could not start. */
export function notStarted({ command, language }: Program, error: unknown): Wording {
  const reason =
    Object(error).code === "ENOENT" ? { en: "not found", ja: "見つかりません" } : messageOf(error);
  if (language) {
    return {
      en: en`cannot start ${command} (${reason}). Install it, or give the interpreter's path with
        ${option(language)}.`,
      ja: ja`${command} を起動できません（${reason}）。インストールするか、${option(language)} で
        インタープリターのパスを指定してください。`,
    };
  }
  return {
    en: en`cannot run it (${reason}). Give a .py or .R file that defines make_model, or an executable
      that speaks Bagwood's protocol.`,
    ja: ja`実行できません（${reason}）。make_model を定義した .py か .R のファイル、または Bagwood の
      プロトコルに対応した実行ファイルを指定してください。`,
  };
}
