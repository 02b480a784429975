import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import type { Wording } from "@bagwood/core";
import { show } from "@bagwood/core/internal/messages";
import { ending, failedWhile, notStarted, raised } from "./failures.ts";
import { type GuardedProcess, startGuarded } from "./guarded-process.ts";
import { checkUnchanged, launchOf, type Program } from "./program.ts";
import { type Exchanges, lineOf, type Signature } from "./protocol.ts";

/** A request that awaits its reply. */
interface Asked {
  readonly action: keyof Exchanges;
  resolve(reply: object): void;
  reject(error: unknown): void;
}

/** How much of what a process printed is kept, to show if it dies. */
const kept = { lines: 30, characters: 500 };

/** The time for a dead process's last words to arrive, if a child of its holds the pipes open. */
const lastWordsMilliseconds = 1000;

/** One process that serves a user's file. It answers requests in the order that they were sent. */
export class Connection {
  /** Settles when the file has been loaded. */
  readonly signature: Promise<Signature>;
  readonly #program: Program;
  readonly #onPrint: (line: string) => void;
  readonly #process: GuardedProcess;
  /** Begins every reply, so that nothing the model prints can pass for one. */
  readonly #mark = `bagwood-${randomUUID()}:`;
  readonly #asked: Asked[] = [];
  readonly #printed: string[] = [];
  #end: Wording | undefined;

  constructor(program: Program, onPrint: (line: string) => void) {
    checkUnchanged(program);
    this.#program = program;
    this.#onPrint = onPrint;
    this.#process = start(program);
    const { child } = this.#process;
    for (const input of [child.stdout, child.stderr])
      createInterface({ input }).on("line", (line) => this.#hear(line));
    // Writing fails only if the process has gone, which its exit explains better.
    child.stdin.on("error", () => {});
    child.on("error", (error) => this.stop(notStarted(program, error)));
    child.on("close", (code, signal) => this.stop(ending(code, signal)));
    child.on("exit", (code, signal) => {
      this.#process.stop();
      setTimeout(() => this.stop(ending(code, signal)), lastWordsMilliseconds).unref();
    });
    this.signature = this.ask("load", { file: program.file, mark: this.#mark });
    this.signature.catch(() => this.stop({ en: "it did not load.", ja: "読み込めませんでした。" }));
  }

  get isOpen(): boolean {
    return this.#end === undefined;
  }

  ask<Action extends keyof Exchanges>(
    action: Action,
    fields: Exchanges[Action][0],
  ): Promise<Exchanges[Action][1]> {
    return new Promise((resolve, reject) => {
      if (this.#end) throw failedWhile(this.#program, action, this.#end, this.#printed);
      // Requests that are made together, such as a table's columns, wake the process only once.
      const { stdin } = this.#process.child;
      stdin.cork();
      process.nextTick(() => stdin.uncork());
      stdin.write(lineOf(action, fields));
      this.#asked.push({ action, resolve, reject });
      this.#process.keepAlive(true);
    });
  }

  /** Ends the process, and fails what it has not answered. */
  stop(reason: Wording): void {
    if (this.#end) return;
    this.#end = reason;
    this.#process.stop();
    this.#process.keepAlive(false);
    for (const { action, reject } of this.#asked.splice(0)) {
      reject(failedWhile(this.#program, action, reason, this.#printed));
    }
  }

  #hear(line: string): void {
    if (line.startsWith(this.#mark)) {
      this.#settle(line.slice(this.#mark.length));
    } else if (line.trim() !== "") {
      const short = line.slice(0, kept.characters);
      if (this.#printed.push(short) > kept.lines) this.#printed.shift();
      this.#onPrint(short);
    }
  }

  #settle(text: string): void {
    const reply = parseObject(text);
    const asked = reply && this.#asked.shift();
    this.#process.keepAlive(this.#asked.length > 0);
    if (!asked) {
      this.stop({
        en: `it broke the protocol with the reply ${show(text)}.`,
        ja: `プロトコルに合わない応答 ${show(text)} を返しました。`,
      });
    } else if (typeof reply.error === "string") {
      asked.reject(raised(this.#program, asked.action, { ...reply, error: reply.error }));
    } else {
      asked.resolve(reply);
    }
  }
}

function start(program: Program): GuardedProcess {
  const { args, env } = launchOf(program);
  try {
    return startGuarded(program.command, args, env);
  } catch (error) {
    throw failedWhile(program, "load", notStarted(program, error));
  }
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(text));
  } catch {
    return undefined;
  }
}
