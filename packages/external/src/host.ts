import type { Dataset, FitContext, Inputs, Predictor, Schema } from "@bagwood/core";
import { InputError } from "@bagwood/core";
import { indices, originOf, schemaOf } from "@bagwood/core/internal/data";
import { randomStream } from "@bagwood/core/internal/math";
import { show } from "@bagwood/core/internal/messages";
import { Connection } from "./connection.ts";
import { printed, tell, weightsUnused } from "./notices.ts";
import { readOutputs } from "./outputs.ts";
import type { Program } from "./program.ts";
import { encode, type Rows, type Signature } from "./protocol.ts";

/** A process that holds no fit gives its memory back after this long. */
const idleMilliseconds = 60_000;

const cancelCheckMilliseconds = 100;

const hosts = new Map<string, Host>();

/** This thread's process for a program, started if there is none. */
export function hostOf(program: Program): Host {
  const key = JSON.stringify(program);
  if (!hosts.get(key)?.isOpen) hosts.set(key, new Host(program));
  return hosts.get(key)!;
}

/** Keeps track of the tables and the fits that one process holds. */
class Host {
  readonly #program: Program;
  readonly #connection: Connection;
  readonly #tables = new WeakMap<Inputs["columns"], string>();
  readonly #fits = new Set<string>();
  /** What has been forgotten here is dropped there. */
  readonly #forgotten = new FinalizationRegistry<string>((id) => this.#drop(id));
  readonly #idle = setTimeout(() => this.#stopIfIdle(), idleMilliseconds).unref();
  #isLoading = true;
  #lastId = 0;

  constructor(program: Program) {
    this.#program = program;
    this.#connection = new Connection(program, (line) => tell(program, printed(program, line)));
  }

  get isOpen(): boolean {
    return this.#connection.isOpen;
  }

  async signature(): Promise<Signature> {
    const signature = await this.#connection.signature;
    this.#isLoading = false;
    this.#idle.refresh();
    return signature;
  }

  /** Fits the file's model to every row of `sample`. */
  async fit(sample: Dataset, options: object, context: FitContext): Promise<Predictor> {
    const { task, target, classes, targets, weights } = sample;
    const model = `model-${++this.#lastId}`;
    const fields = {
      model,
      target,
      targets: encode(targets),
      classes: task === "classification" ? classes : undefined,
      weights: weights ? encode(weights) : undefined,
      seed: Math.floor(randomStream(context.path)() * 2 ** 31),
      options,
    };
    this.#fits.add(model);
    try {
      const { usedWeights } = await this.#onRows(sample, sample, context, (rows) =>
        this.#connection.ask("fit", { ...fields, ...rows }),
      );
      if (weights && !usedWeights) tell(this.#program, weightsUnused(this.#program));
    } catch (error) {
      this.#drop(model);
      throw error;
    }
    return this.#predictor(model, schemaOf(sample), context);
  }

  #predictor(model: string, schema: Schema, context: FitContext): Predictor {
    const outputsAsync = async (inputs: Inputs): Promise<Float64Array> => {
      if (inputs.rowCount === 0) return new Float64Array(0);
      const reply = await this.#onRows(schema, inputs, context, (rows) =>
        this.#connection.ask("predict", { model, ...rows }),
      );
      return readOutputs(this.#program, reply, schema, inputs.rowCount);
    };
    this.#forgotten.register(outputsAsync, model);
    return {
      outputs: () => refuseToWait(this.#program),
      outputsAsync,
      dispose: () => this.#drop(model),
    };
  }

  /** Asks something about some rows, first sending their table if the process lacks it. */
  async #onRows<Reply>(
    schema: Schema,
    inputs: Inputs,
    { checkpoint }: FitContext,
    ask: (rows: Rows) => Promise<Reply>,
  ): Promise<Reply> {
    const { whole = inputs, rows = indices(inputs.rowCount) } = originOf(inputs) ?? {};
    // Only a dataset promises never to change.
    const isLasting = "targets" in whole;
    const known = isLasting ? this.#tables.get(whole.columns) : undefined;
    const table = known ?? `table-${++this.#lastId}`;
    if (isLasting && !known) {
      this.#tables.set(whole.columns, table);
      this.#forgotten.register(whole.columns, table);
    }
    // Only ending its process stops a fit that never returns.
    const cancelCheck = setInterval(() => {
      checkpoint().catch(() =>
        this.#connection.stop({ en: "it was cancelled.", ja: "中止されました。" }),
      );
    }, cancelCheckMilliseconds);
    try {
      const sending = known ? [] : this.#send(table, schema, whole);
      const reply = ask({ table, rows: encode(rows) });
      // In this order, the first failure is the cause of the others.
      await Promise.all([this.signature(), ...sending, reply]);
      return await reply;
    } catch (error) {
      await checkpoint();
      throw error;
    } finally {
      clearInterval(cancelCheck);
      if (!isLasting) this.#drop(table);
    }
  }

  #send(table: string, { features }: Schema, { columns }: Inputs): Promise<unknown>[] {
    return features.map((feature, j) =>
      this.#connection.ask("column", {
        table,
        name: feature.name,
        values: encode(columns[j]!),
        levels: feature.type === "categorical" ? feature.levels : undefined,
      }),
    );
  }

  #drop(id: string): void {
    this.#fits.delete(id);
    this.#idle.refresh();
    this.#connection.ask("drop", { id }).catch(() => {});
  }

  #stopIfIdle(): void {
    if (this.#isLoading || this.#fits.size > 0) return;
    this.#connection.stop({ en: "it was idle.", ja: "待機中に終了しました。" });
  }
}

function refuseToWait({ name }: Program): never {
  throw new InputError(
    "invalid-option",
    `${show(name)} runs in another process, so it cannot predict at once. Pass the learner to ` +
      "diagnose, decompose, sweep or correlation, or await the model's outputsAsync(dataset).",
  );
}
