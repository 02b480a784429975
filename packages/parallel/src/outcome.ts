import { InputError, type InputErrorCode, type Wording } from "@bagwood/core";
import { isInputError, messageOf, wordingOf } from "@bagwood/core/internal/messages";

/** An error as plain data. Cloning one would lose its class and its code. */
interface Failure {
  readonly name: string;
  readonly message: string;
  readonly stack?: string;
  readonly code?: InputErrorCode;
  readonly wording?: Wording;
  readonly cause?: Failure;
}

/** How some work ended, in a form that can travel. */
export type Outcome<Result = unknown> = { readonly result: Result } | { readonly failure: Failure };

/** Waits for some work, and reports how it ended. Never rejects. */
export function outcomeOf<Result>(work: Promise<Result>): Promise<Outcome<Result>> {
  return work.then(
    (result) => ({ result }),
    (thrown) => ({ failure: describe(thrown) }),
  );
}

/** Returns what the work returned, or throws what it threw. */
export function resultOf<Result>(outcome: Outcome<Result>): Result {
  if ("failure" in outcome) throw rebuild(outcome.failure);
  return outcome.result;
}

/** A chain of causes can be a circle. */
const mostCauses = 8;

function describe(thrown: unknown, depth = 0): Failure {
  const message = messageOf(thrown);
  if (!(thrown instanceof Error)) return { name: "Error", message };
  const { name, stack, cause } = thrown;
  return {
    name,
    message,
    stack,
    ...(isInputError(thrown) && { code: thrown.code, wording: plainWording(thrown) }),
    ...(cause !== undefined && depth < mostCauses && { cause: describe(cause, depth + 1) }),
  };
}

/** A wording may show an option's value, which can be something that does not travel. */
function plainWording(error: InputError): Wording | undefined {
  try {
    return structuredClone(wordingOf(error));
  } catch {
    return undefined;
  }
}

function rebuild({ name, message, stack, code, wording, cause }: Failure): Error {
  const options = cause && { cause: rebuild(cause) };
  const error = code
    ? new InputError(code, wording ?? message, options)
    : new Error(message, options);
  return Object.assign(error, { name, stack });
}
