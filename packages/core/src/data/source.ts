import { areProbabilities } from "../math/moments.ts";
import { type Random, randomNormal, randomStream, type Seed } from "../math/random.ts";
import { InputError } from "../messages/errors.ts";
import { show } from "../messages/show.ts";
import { checkOptions, checkValue, rule } from "../options/options.ts";
import { seedRule } from "../options/run-options.ts";
import { type Dataset, type Inputs, outputWidth, rowAt, type Schema } from "./dataset.ts";
import { checkSize } from "./limits.ts";

/** Options of a source's `draw` and `label`. */
export interface DrawOptions {
  /** The same seed draws the same values. @defaultValue 0 */
  readonly seed?: Seed;
}

/** A population with a known truth, which is what lets noise be told apart from bias. */
export interface Source<Y extends number | string = number | string> extends Schema<Y> {
  /** What results and messages call it. */
  readonly name: string;
  /** The variance of y around f(x). It is 0 for classes, whose noise is in P(y|x). */
  readonly noiseVariance: number;
  /** Draws fresh rows. */
  draw(rowCount: number, options?: DrawOptions): Dataset<unknown, Y>;
  /** Draws fresh targets for the given inputs. */
  label(inputs: Inputs, options?: DrawOptions): Dataset<unknown, Y>;
  /** Row after row, f(x) or P(y|x) for each class: the layout of a model's `outputs`. */
  truth(inputs: Inputs): Float64Array;
}

/** A population, described one row at a time. */
export interface SourceDefinition<Y extends number | string> {
  /** What results and messages call it. */
  readonly name: string;
  /** One name for each value that `drawRow` returns. */
  readonly featureNames: readonly string[];
  /** The classes, sorted. Leave out for regression. */
  readonly classes?: readonly Y[];
  /** The standard deviation of the normal noise added to f(x). @defaultValue 0 */
  readonly noise?: number;
  /** Draws one row of inputs. */
  drawRow(random: Random): ArrayLike<number>;
  /** Returns f(x), or P(y|x) for each class. */
  truth(row: number[]): number | ArrayLike<number>;
}

/**
 * Makes a source from a way to draw inputs and the truth at each.
 *
 * @example
 * ```ts
 * import { defineSource } from "@bagwood/core";
 *
 * const line = defineSource({
 *   name: "line",
 *   featureNames: ["x"],
 *   noise: 0.5,
 *   drawRow: (random) => [random()],
 *   truth: ([x = 0]) => 2 * x,
 * });
 * line.draw(100, { seed: 1 }).rowCount; // 100
 * ```
 */
export function defineSource<Y extends number | string = number>(
  definition: SourceDefinition<Y>,
): Source<Y> {
  const rules = {
    name: rule.text,
    featureNames: rule.listOf(rule.text),
    classes: rule.matching(
      "a sorted array of two or more different labels",
      (value) =>
        Array.isArray(value) &&
        value.length > 1 &&
        value.slice(1).every((next, k) => value[k] < next),
    ),
    noise: rule.nonNegative,
    drawRow: rule.function,
    truth: rule.function,
  };
  checkOptions("defineSource", definition, rules);
  for (const required of ["name", "featureNames", "drawRow", "truth"] as const) {
    checkValue("defineSource", required, definition[required], rules[required]);
  }
  const { name, featureNames, classes = [], noise = 0 } = definition;
  if (classes.length > 0 && noise > 0) {
    throw new InputError(
      "invalid-option",
      "defineSource: noise is for regression. For noisy classes, let truth give less certain probabilities.",
    );
  }
  const schema: Schema<Y> = {
    task: classes.length > 0 ? "classification" : "regression",
    target: "y",
    features: featureNames.map((name) => ({ name, type: "numeric" })),
    classes,
  };
  const width = outputWidth(schema);

  function checked(method: string, values: ArrayLike<number>, length: number): ArrayLike<number> {
    if (values?.length === length && Array.prototype.every.call(values, Number.isFinite)) {
      return values;
    }
    throw new InputError(
      "invalid-value",
      `The ${method} of source ${show(name)} must give ${length} finite numbers; got ${show(values)}.`,
    );
  }

  function truth(inputs: Inputs): Float64Array {
    const truths = new Float64Array(inputs.rowCount * width);
    for (let row = 0; row < inputs.rowCount; row++) {
      const value = definition.truth(rowAt(inputs, row));
      const values = checked("truth", typeof value === "number" ? [value] : value, width);
      if (classes.length > 0 && !areProbabilities(values)) {
        throw new InputError(
          "invalid-value",
          `The truth of source ${show(name)} must give probabilities that add up to 1; got ${show(Array.from(values))}.`,
        );
      }
      truths.set(values, row * width);
    }
    return truths;
  }

  function label(inputs: Inputs, options: DrawOptions = {}): Dataset<unknown, Y> {
    const { rowCount, columns } = inputs;
    const random = streamFor("targets", options);
    const truths = truth(inputs);
    const targets = new Float64Array(rowCount).map((_, row) =>
      schema.task === "regression"
        ? truths[row]! + noise * randomNormal(random)
        : drawClass(truths.subarray(row * width, (row + 1) * width), random),
    );
    return { ...schema, rowCount, columns, targets, weights: null, groups: null };
  }

  function draw(rowCount: number, options: DrawOptions = {}): Dataset<unknown, Y> {
    checkValue(name, "rowCount", rowCount, rule.integer(1));
    checkSize(rowCount, featureNames.length);
    const random = streamFor("inputs", options);
    const columns = featureNames.map(() => new Float64Array(rowCount));
    for (let row = 0; row < rowCount; row++) {
      const values = checked("drawRow", definition.drawRow(random), columns.length);
      for (let j = 0; j < columns.length; j++) columns[j]![row] = values[j]!;
    }
    return label({ rowCount, columns }, options);
  }

  function streamFor(purpose: string, options: DrawOptions): Random {
    checkOptions(name, options, { seed: seedRule });
    return randomStream(`${options.seed ?? 0}/${purpose}`);
  }

  return { ...schema, name, noiseVariance: noise ** 2, draw, label, truth };
}

function drawClass(probabilities: Float64Array, random: Random): number {
  let remaining = random();
  for (let k = 0; k < probabilities.length - 1; k++) {
    remaining -= probabilities[k]!;
    if (remaining < 0) return k;
  }
  return probabilities.length - 1;
}
