// What goes to a model's process and what comes back. The guide's page "The model protocol" describes it.
import { endianness } from "node:os";
import type { Label } from "@bagwood/core";

/** An array of numbers: little-endian doubles, in base64. */
type Numbers = string;

/** Some rows of a table that the process holds, counted from 0. A row may be repeated. */
export interface Rows {
  readonly table: string;
  readonly rows: Numbers;
}

interface Fit extends Rows {
  readonly model: string;
  readonly target: string;
  readonly targets: Numbers;
  readonly classes?: readonly Label[];
  readonly weights?: Numbers;
  readonly seed: number;
  readonly options: object;
}

/** What a file says of its `make_model`. */
export interface Signature {
  readonly options?: readonly string[];
  readonly anyOption?: boolean;
}

/** Labels, or numbers row after row. Probabilities come with the class of each column. */
export interface Predictions {
  readonly labels?: readonly unknown[];
  readonly values?: Numbers;
  readonly shape?: readonly number[];
  readonly classes?: readonly unknown[];
}

/** Each request, and the reply to it. */
export interface Exchanges {
  load: [{ file: string; mark: string }, Signature];
  column: [{ table: string; name: string; values: Numbers; levels?: readonly Label[] }, object];
  fit: [Fit, { usedWeights?: boolean }];
  predict: [Rows & { model: string }, Predictions];
  drop: [{ id: string }, object];
}

/** The reply to a request that failed. */
export interface Failure {
  readonly error: string;
  /** The module or package that is not installed, if that is the cause. */
  readonly missing?: string | null;
}

/** Writes a request as one line. */
export function lineOf(action: keyof Exchanges, fields: object): string {
  const { options, ...rest } = fields as { options?: object };
  const line = JSON.stringify({ do: action, ...rest });
  if (!options) return `${line}\n`;
  // scikit-learn takes 1 for a count and 1.0 for the whole, which JavaScript can write only as text.
  const pairs = Object.entries(options).map(
    ([name, value]) => `${JSON.stringify(name)}:${value === "1.0" ? value : JSON.stringify(value)}`,
  );
  return `${line.slice(0, -1)},"options":{${pairs.join(",")}}}\n`;
}

export function encode(values: ArrayLike<number>): Numbers {
  return littleEndian(Buffer.from(new Float64Array(values).buffer)).toString("base64");
}

export function decode(text: Numbers): Float64Array {
  const bytes = Buffer.from(text, "base64");
  const values = new Float64Array(Math.floor(bytes.length / 8));
  const view = Buffer.from(values.buffer);
  bytes.copy(view);
  littleEndian(view);
  return values;
}

function littleEndian(bytes: Buffer): Buffer {
  return endianness() === "LE" ? bytes : bytes.swap64();
}
