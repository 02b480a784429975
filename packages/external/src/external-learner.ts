import { fileURLToPath } from "node:url";
import type { Warning } from "@bagwood/core";
import { checkOptions, checkValue, type Rules, rule } from "@bagwood/core/internal/options";
import { hostOf } from "./host.ts";
import { type ExternalLearner, learnerOf } from "./learner-of.ts";
import { listen } from "./notices.ts";
import { programOf } from "./program.ts";

/** The options of {@link externalLearner}. */
export interface ExternalOptions {
  /** The learner's name in results and messages. @defaultValue the file's name */
  readonly name?: string;
  /**
   * The interpreter of a `.py` file.
   * @defaultValue that of the active virtual or conda environment, or else `python3`
   */
  readonly python?: string;
  /** The interpreter of an `.R` file. @defaultValue `"Rscript"` */
  readonly rscript?: string;
  /**
   * Hears `"model-output"`, the first lines that the model prints, and `"weights-unused"`.
   * @defaultValue `console.warn` of the message
   */
  readonly onWarning?: (warning: Warning) => void;
}

const externalRules: Rules<ExternalOptions> = {
  name: rule.text,
  python: rule.text,
  rscript: rule.text,
  onWarning: rule.function,
};

const fileRule = rule.matching(
  "a path or a file URL",
  (value) => typeof value === "string" || value instanceof URL,
);

/**
 * Makes a learner of a Python or R file that defines `make_model`, or of an executable that speaks
 * Bagwood's protocol. Options set by `with` go to `make_model`.
 *
 * Each thread that fits starts one process, which gets the table once and then row numbers. There
 * is nothing to close: a process never keeps a finished program alive, and never outlives it.
 *
 * @throws {@link InputError} if the interpreter or the file is missing, or the file fails to load.
 */
export async function externalLearner(
  file: string | URL,
  options: ExternalOptions = {},
): Promise<ExternalLearner> {
  checkValue("externalLearner", "file", file, fileRule);
  checkOptions("externalLearner", options, externalRules);
  const { onWarning = ({ message }) => console.warn(message) } = options;
  const program = programOf(typeof file === "string" ? file : fileURLToPath(file), options);
  listen(program, onWarning);
  return learnerOf(program, await hostOf(program).signature());
}
