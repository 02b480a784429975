import type { Language, Schema, Warning, Wording } from "@bagwood/core";
import { type Piece, type Spelling, spell, wordingOf } from "@bagwood/core/internal/messages";
import { type ResultDocument, renderText } from "@bagwood/report/internal/text";
import type { CommandName, FlagsOf } from "./definitions/commands.ts";
import { createTerminalFrontEnd, type FrontEnd, type MessageKind } from "./front-end.ts";
import { print } from "./terminal/print.ts";

/** A command's work, given its arguments and the flags that were typed. */
export type Run<Name extends CommandName> = (
  args: string[],
  flags: FlagsOf<Name>,
  session: Session,
) => Promise<Result>;

/** What a command returns. Commands print no result and write no file themselves. */
export interface Result {
  readonly json?: object;
  /** Printed, and drawn as the page of `--html`. Its warnings are said first. */
  readonly document?: ResultDocument;
  /** Per-row results, for a client that takes them as data and not as the CSV of `--rows`. */
  readonly rows?: readonly object[] | null;
  /** CSV in pieces, printed unless an output file takes them. */
  readonly csv?: Iterable<string> | AsyncIterable<string>;
  /** The schema of the model in the file of `--out` or `--onnx`, whose stored values are reported. */
  readonly savedSchema?: Schema;
  /** Makes the content of each output flag, if that flag was given. */
  readonly files?: Readonly<Record<string, () => Content | Promise<Content>>>;
}

/** A file's bytes, its text, or its text in pieces. */
export type Content = Uint8Array | string | Iterable<string> | AsyncIterable<string>;

/** The most warnings of one kind to print: a wide table can give thousands. */
const mostOfAKind = 10;

export const warningLabel: Wording = { en: "warning: ", ja: "警告: " };

const moreAlike: Wording = {
  en: "There are more like these, which --json lists.",
  ja: "同様の警告がほかにもあります。--json ですべて表示できます。",
};

/** What one run says on standard error, and what it must close when it ends. */
export class Session {
  readonly frontEnd: FrontEnd;
  readonly progress: FrontEnd["progress"];
  /** Every warning so far, for `--json`. */
  readonly warnings: Warning[] = [];
  /** The files of the user's own learners, which a thread needs to rebuild them. */
  readonly modules = new Map<string, URL>();
  /** The run's language, with options as the front end writes them. */
  readonly spelling: Required<Spelling>;
  readonly #heard = new Map<string, Set<string>>();
  readonly #resources: { close(): Promise<void> }[] = [];
  #previewed: readonly string[] = [];

  constructor(language: Language, frontEnd: FrontEnd = createTerminalFrontEnd()) {
    this.frontEnd = frontEnd;
    this.progress = frontEnd.progress;
    this.spelling = { language, option: frontEnd.formatOption };
  }

  /** Says what is being done. */
  note(text: Piece, kind: MessageKind = "status"): void {
    this.progress.clear();
    this.frontEnd.printMessage(spell(text, this.spelling), kind);
  }

  /** Prints the start of a result while the rest is worked out. */
  preview(document: ResultDocument): void {
    this.progress.clear();
    document.warnings?.forEach(this.warn);
    this.#previewed = this.#render(document);
    print(this.#previewed);
  }

  /** Prints a result, without the lines that it shares with its preview. */
  show(document: ResultDocument): void {
    const lines = this.#render(document);
    const fresh = lines.findIndex((line, i) => line !== this.#previewed[i]);
    print(fresh === -1 ? [] : lines.slice(fresh));
  }

  #render(document: ResultDocument): string[] {
    const width = Math.min(process.stdout.columns || 88, 100);
    return renderText(document, { ...this.spelling, width });
  }

  /** Says something that may quote a traceback. Indented, none of its lines can pass for one of ours. */
  noteLines(text: Piece): void {
    const [first, ...rest] = spell(text, this.spelling).split("\n");
    for (const line of [first!, ...rest.map((quoted) => `  ${quoted}`)]) this.note(line);
  }

  /** Reports a library's warning, once. */
  readonly warn = (warning: Warning): void => {
    const wording = wordingOf(warning);
    // Programs read the JSON, so its messages stay in one language.
    const message = spell(wording, { option: this.frontEnd.formatOption });
    const alike = this.#heard.get(warning.code) ?? new Set();
    if (alike.has(message)) return;
    this.#heard.set(warning.code, alike.add(message));
    this.warnings.push({ ...warning, message });
    if (alike.size <= mostOfAKind)
      this.note([warning.code !== "default-target" && warningLabel, wording], "warning");
    if (alike.size === mostOfAKind + 1) this.note([warningLabel, moreAlike], "warning");
  };

  closeAtEnd(resource: { close(): Promise<void> }): void {
    this.#resources.push(resource);
  }

  async close(): Promise<void> {
    for (const resource of this.#resources) await resource.close();
  }
}
