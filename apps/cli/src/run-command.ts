import { basename } from "node:path";
import { describeStoredValues, listStoredValues } from "@bagwood/core/internal/data";
import { isInputError, wordingOf } from "@bagwood/core/internal/messages";
import type { Definition } from "./definitions/command.ts";
import { type CommandName, commands } from "./definitions/commands.ts";
import { filesIn } from "./definitions/parse-value.ts";
import { nameOf, outputError } from "./file-error.ts";
import { parseFlags, type TypedFlags } from "./input/parse-flags.ts";
import { checkOutputs } from "./output/check-outputs.ts";
import { writeAtomically } from "./output/write-atomically.ts";
import { type Result, type Run, Session } from "./session.ts";
import { print, printCsv, printFailure, printMessage } from "./terminal/print.ts";

const implementations: { [Name in CommandName]: () => Promise<{ run: Run<Name> }> } = {
  demo: () => import("./commands/demo.ts"),
  diagnose: () => import("./commands/diagnose.ts"),
  train: () => import("./commands/train.ts"),
  inspect: () => import("./commands/inspect.ts"),
  predict: () => import("./commands/predict.ts"),
  evaluate: () => import("./commands/evaluate.ts"),
  export: () => import("./commands/export.ts"),
  decompose: () => import("./commands/decompose.ts"),
  sweep: () => import("./commands/sweep.ts"),
  correlation: () => import("./commands/correlation.ts"),
  bootstrap: () => import("./commands/bootstrap.ts"),
  datasets: () => import("./commands/datasets.ts"),
  worker: () => import("./commands/worker.ts"),
};

/** Runs one command from its checks to its output, and returns the exit status. */
export async function runCommand(
  name: CommandName,
  args: string[],
  typed: TypedFlags,
): Promise<number> {
  const definition: Definition = commands[name];
  const session = new Session([typed.language].flat().includes("ja") ? "ja" : "en");
  try {
    const flags = parseFlags(definition.flags, typed);
    const outputs = new Map<string, string>();
    for (const [option, value] of Object.entries(flags)) {
      if (definition.flags[option]?.kind === "output") outputs.set(option, String(value));
    }
    checkOutputs(outputs, inputsOf(args, flags));

    const { run } = await implementations[name]();
    const result = await run(args, flags, session);
    session.progress.clear();
    // The last argument is what a result is about.
    const document = {
      source: basename(nameOf(args.at(-1) ?? "")),
      body: null,
      ...result.document,
    };
    const notes = session.warnings.filter(({ code }) => code !== "default-target");
    document.warnings?.forEach(session.warn);
    const storedValues = result.savedSchema && listStoredValues(result.savedSchema);
    if (flags.json) {
      const json = { ...result.json, storedValues, warnings: session.warnings };
      print(JSON.stringify(json, null, 2).split("\n"));
    } else {
      session.show(document);
      if (result.csv && outputs.size === 0) await printCsv(result.csv);
    }
    // The charts are loaded only if a page is asked for.
    const html = async (): Promise<string> =>
      (await import("@bagwood/report/internal")).renderPage(document, session.spelling, notes);
    return await writeFiles({ ...result, files: { ...result.files, html } }, outputs, session);
  } catch (error) {
    session.progress.clear();
    return report(error, session);
  } finally {
    await session.close();
  }
}

/** Comes after printing, and tries every file, so that one failure costs no other result. */
async function writeFiles(
  { files, savedSchema }: Result,
  outputs: ReadonlyMap<string, string>,
  session: Session,
): Promise<number> {
  let status = 0;
  for (const [option, path] of outputs) {
    try {
      await writeAtomically(path, await files![option]!());
      session.note({ en: `Wrote ${path}`, ja: `${path} に書き出しました` });
      if (savedSchema && (option === "out" || option === "onnx")) {
        session.note(describeStoredValues(listStoredValues(savedSchema)));
      }
    } catch (error) {
      status = report(error, session);
    }
  }
  const failure = await printFailure();
  return failure ? report(outputError(failure), session) : status;
}

/** The paths that a command may read. */
function inputsOf(args: readonly string[], { data, learner }: Record<string, unknown>): string[] {
  const modules = [learner ?? []].flat().map(String).flatMap(filesIn);
  return [...args, ...modules, ...(typeof data === "string" ? [data] : [])];
}

function report(error: unknown, session: Session): number {
  // By name, because a user's learner throws the InputError of its own copy of the library.
  if (isInputError(error)) {
    session.noteLines([{ en: "error: ", ja: "エラー: " }, wordingOf(error)]);
    return 2;
  }
  const details = (error instanceof Error && error.stack) || String(error);
  session.note({
    en: "Bagwood failed unexpectedly.",
    ja: "Bagwood が予期しない原因で停止しました。",
  });
  details.split("\n").forEach(printMessage);
  return 1;
}
