import { constants } from "node:os";
import { getSystemErrorMap } from "node:util";
import { InputError, type Wording } from "@bagwood/core";
import { en, ja } from "@bagwood/core/internal/messages";

/** What messages call a path. */
export function nameOf(path: string): string {
  return path === "-" ? "standard input" : path;
}

const forbidden: Wording = {
  en: "permission denied. Check the permissions of the file and its folder.",
  ja: "権限がありません。ファイルとフォルダーの権限を確認してください。",
};

/** What went wrong and what to do, by the system's name for the error. */
const causes: Readonly<Record<string, Wording>> = {
  ENOENT: {
    en: "no such file or directory. Check the path.",
    ja: "ファイルまたはフォルダーがありません。パスを確認してください。",
  },
  ENOTDIR: {
    en: "part of the path is a file, not a folder. Check the path.",
    ja: "パスの途中にフォルダーでないものがあります。パスを確認してください。",
  },
  EISDIR: {
    en: "it is a folder. Name a file.",
    ja: "これはフォルダーです。ファイルを指定してください。",
  },
  EACCES: forbidden,
  EPERM: forbidden,
  EBUSY: {
    en: "it is in use. Close the program that has it open.",
    ja: "使用中です。このファイルを開いているプログラムを閉じてください。",
  },
  EROFS: {
    en: "the disk is read-only. Write to another.",
    ja: "ディスクが読み取り専用です。別のディスクを指定してください。",
  },
  ENOSPC: {
    en: "the disk is full. Free some space, or write to another disk.",
    ja: "ディスクに空きがありません。空きを作るか、別のディスクを指定してください。",
  },
  EDQUOT: {
    en: "your disk quota is used up. Free some space, or write to another disk.",
    ja: "ディスクの割り当て容量を使い切りました。空きを作るか、別のディスクを指定してください。",
  },
  EFBIG: {
    en: "the file is larger than this disk or `ulimit -f` allows. Raise the limit, or write to another disk.",
    ja: "ディスクまたは `ulimit -f` のファイルサイズの上限を超えます。上限を上げるか、別のディスクを指定してください。",
  },
};

const verbs = { read: "を読み込めません", write: "に書き込めません" };

/** Turns the system's refusal of a path into a message for the user. Other errors pass through. */
export function fileError(verb: keyof typeof verbs, path: string, error: unknown): unknown {
  const cause = systemCause(error);
  if (!cause) return error;
  const wording = {
    en: en`Cannot ${verb} ${JSON.stringify(path)}: ${cause}`,
    ja: ja`${JSON.stringify(path)} ${verbs[verb]}。${cause}`,
  };
  return new InputError("invalid-file", wording, { cause: error });
}

/** The same for standard output, which the shell may have led to a file. */
export function outputError(error: Error): InputError {
  const cause = systemCause(error) ?? error.message;
  const wording = {
    en: en`Cannot write the output: ${cause}`,
    ja: ja`標準出力に書き込めません。${cause}`,
  };
  return new InputError("invalid-file", wording, { cause: error });
}

/** Says why the system refused, if it was the system. */
function systemCause(error: unknown): Wording | undefined {
  const { errno } = Object(error);
  // Node 20 has no name for a used-up quota.
  const [name, reason] =
    errno === -constants.errno.EDQUOT ? ["EDQUOT"] : (getSystemErrorMap().get(errno) ?? []);
  if (name === undefined) return undefined;
  return causes[name] ?? { en: `${reason}.`, ja: `システムのエラーです（${reason}）。` };
}
