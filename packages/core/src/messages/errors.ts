import { messageOf } from "./show.ts";
import { inEnglish, verbatim, type Wording } from "./wording.ts";

/** The kinds of {@link InputError}. */
export type InputErrorCode =
  | "invalid-option"
  | "invalid-shape"
  | "invalid-value"
  | "unknown-column"
  | "invalid-file"
  | "ambiguous-file"
  | "invalid-model"
  | "too-large"
  | "too-few-rows"
  | "undefined-result"
  | "learner-failed"
  | "executor-unavailable";

/** Input the caller can correct. Programs branch on `code`; people read `message`. */
export class InputError extends Error {
  /** Always `"InputError"`. */
  override readonly name = "InputError";
  /** The kind of mistake, as a stable name for programs. */
  readonly code: InputErrorCode;
  /** The message in each language, in parts that a command or a page spells its own way. */
  readonly wording: Wording;

  constructor(code: InputErrorCode, message: string | Wording, options?: ErrorOptions) {
    const wording = typeof message === "string" ? verbatim(message) : message;
    super(inEnglish(wording), options);
    this.code = code;
    this.wording = wording;
  }
}

/** Also recognises the errors of another copy of this package, which a user's module may import. */
export function isInputError(thrown: unknown): thrown is InputError {
  return thrown instanceof Error && thrown.name === "InputError";
}

/** Something that did not stop the work but may change what it means. */
export interface Warning {
  /** A stable kebab-case name for programs, such as `"unseen-category"`. */
  readonly code: string;
  /** What happened, in English. */
  readonly message: string;
  /** The message in each language, in parts that a command or a page spells its own way. */
  readonly wording?: Wording;
  /** The column concerned, if there is one. */
  readonly column?: string;
  /** The value concerned, if there is one. */
  readonly value?: string | number | boolean;
}

/** Makes a warning, whose `message` is its English wording as a program would spell it. */
export function warning<const Code extends string, const Facts extends object = object>(
  code: Code,
  wording: Wording,
  facts?: Facts,
): { readonly code: Code; readonly message: string; readonly wording: Wording } & Facts {
  return { code, message: inEnglish(wording), ...facts!, wording };
}

/** The wording of a warning or of anything thrown. What has only a message says it in every language. */
export function wordingOf(said: unknown): Wording {
  const { wording, message } = Object(said);
  return wording?.en === undefined ? verbatim(message ?? messageOf(said)) : wording;
}
