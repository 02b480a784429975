import type { Feature } from "@bagwood/core";
import { type Attribute, attribute, elementTypes, type Operation } from "./protobuf.ts";

/** The name of a tensor in the graph. */
export type TensorName = string;

/** The feature matrix: `value` has a float64 column for each of `features`. */
export interface FeatureMatrix {
  readonly features: readonly Feature[];
  readonly value: TensorName;
}

/** Collects operations in topological order, and names their outputs. */
export class GraphBuilder {
  readonly operations: Operation[] = [];

  add(
    operation: Omit<Operation, "output">,
    output: TensorName = `value_${this.operations.length}`,
  ): TensorName {
    this.operations.push({ ...operation, output });
    return output;
  }

  /** Applies an operator whose attributes, if it has any, are integers. */
  apply(
    type: string,
    inputs: TensorName[],
    integers: Record<string, number> = {},
    output?: TensorName,
  ): TensorName {
    const entries = Object.entries(integers).map(([name, value]) => [name, attribute.int(value)]);
    return this.add({ type, inputs, attributes: Object.fromEntries(entries) }, output);
  }

  cast(value: TensorName, type: keyof typeof elementTypes, output?: TensorName): TensorName {
    return this.apply("Cast", [value], { to: elementTypes[type] }, output);
  }

  /** Adds a float64 constant: a vector or, with `columnCount`, a matrix. */
  addFloats(values: readonly number[], columnCount?: number): TensorName {
    const shape = columnCount ? [values.length / columnCount, columnCount] : [values.length];
    const { buffer } = Float64Array.from(values);
    return this.#addConstant(attribute.tensor("double", shape, new Uint8Array(buffer)));
  }

  addIntegers(values: readonly number[]): TensorName {
    const { buffer } = BigInt64Array.from(values, (value) => BigInt(value));
    return this.#addConstant(attribute.tensor("int64", [values.length], new Uint8Array(buffer)));
  }

  /** Applies a binary operator to `value` and a constant `vector`, broadcast over the rows. */
  applyBroadcast(
    type: "Add" | "Sub" | "Mul" | "Div" | "Min" | "Max" | "Less" | "Greater",
    value: TensorName,
    vector: readonly number[],
  ): TensorName {
    return this.apply(type, [value, this.addFloats(vector)]);
  }

  #addConstant(value: Attribute): TensorName {
    return this.add({ type: "Constant", inputs: [], attributes: { value } });
  }
}
