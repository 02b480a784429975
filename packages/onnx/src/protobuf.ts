// Encoders for the messages of onnx.proto that the export needs, by their field numbers.
import { PbfWriter } from "pbf";

/** Bytes as a list of chunks, so that nesting a message copies nothing. */
export type ByteChunks = readonly Uint8Array[];

export const elementTypes = { float: 1, int64: 7, double: 11 } as const;

/** The encoded fields of an AttributeProto, except its name. */
export type Attribute = ByteChunks;

export interface Operation {
  readonly type: string;
  readonly domain?: string;
  readonly inputs: readonly string[];
  readonly output: string;
  readonly attributes?: Readonly<Record<string, Attribute>>;
}

/** An input or output of the graph: any number of rows, each of shape `rowShape`. */
export interface ValueInfo {
  readonly name: string;
  readonly type: keyof typeof elementTypes;
  readonly rowShape: readonly number[];
}

export interface Graph {
  readonly input: ValueInfo;
  readonly operations: readonly Operation[];
  readonly outputs: readonly ValueInfo[];
}

function encodeWith(write: (pbf: PbfWriter) => void): ByteChunks {
  const pbf = new PbfWriter();
  write(pbf);
  return [pbf.finish()];
}

const encodeInteger = (field: number, value: number) =>
  encodeWith((pbf) => pbf.writeVarintField(field, value));
const encodeString = (field: number, value: string) =>
  encodeWith((pbf) => pbf.writeStringField(field, value));

function encodeMessage(field: number, ...contents: readonly ByteChunks[]): ByteChunks {
  const chunks = contents.flat();
  const header = encodeWith((pbf) => {
    pbf.writeTag(field, lengthDelimited);
    pbf.writeVarint(getByteLength(chunks));
  });
  return [...header, ...chunks];
}

const lengthDelimited = 2;

export function getByteLength(chunks: ByteChunks): number {
  return chunks.reduce((size, chunk) => size + chunk.length, 0);
}

/** The field number of `AttributeProto.strings`. */
export const stringsField = 9;

/** An encoder for each attribute type. Those for lists take their items already encoded. */
export const attribute = {
  int: (value: number): Attribute => [...encodeInteger(3, value), ...encodeInteger(20, 2)],
  string: (value: string): Attribute => [...encodeString(4, value), ...encodeInteger(20, 3)],
  ints: (varints: Uint8Array): Attribute => [
    ...encodeMessage(8, [varints]),
    ...encodeInteger(20, 7),
  ],
  strings: (fields: Uint8Array): Attribute => [fields, ...encodeInteger(20, 8)],
  tensor(type: "int64" | "double", shape: readonly number[], bytes: Uint8Array): Attribute {
    const sizes = shape.flatMap((size) => encodeInteger(1, size));
    const tensor = encodeMessage(
      5,
      sizes,
      encodeInteger(2, elementTypes[type]),
      encodeMessage(9, [bytes]),
    );
    return [...tensor, ...encodeInteger(20, 4)];
  },
};

/** IR 8 with these operator sets is ONNX 1.11, the first whose trees hold float64 thresholds. */
const irVersion = 8;
const operatorSets = { "": 15, "ai.onnx.ml": 3 };

export function writeModel(graph: Graph, metadata: Readonly<Record<string, string>>): ByteChunks {
  return [
    encodeInteger(1, irVersion),
    encodeString(2, "bagwood"),
    encodeMessage(7, writeGraph(graph)),
    ...Object.entries(operatorSets).map(([domain, version]) =>
      encodeMessage(8, encodeString(1, domain), encodeInteger(2, version)),
    ),
    ...Object.entries(metadata).map(([key, value]) =>
      encodeMessage(14, encodeString(1, key), encodeString(2, value)),
    ),
  ].flat();
}

function writeGraph({ input, operations, outputs }: Graph): ByteChunks {
  return [
    ...operations.map((operation) => encodeMessage(1, writeOperation(operation))),
    encodeString(2, "trees"),
    encodeMessage(11, writeValueInfo(input)),
    ...outputs.map((output) => encodeMessage(12, writeValueInfo(output))),
  ].flat();
}

function writeOperation({
  type,
  domain = "",
  inputs,
  output,
  attributes = {},
}: Operation): ByteChunks {
  return [
    ...inputs.map((input) => encodeString(1, input)),
    encodeString(2, output),
    encodeString(4, type),
    ...Object.entries(attributes).map(([name, body]) =>
      encodeMessage(5, encodeString(1, name), body),
    ),
    encodeString(7, domain),
  ].flat();
}

function writeValueInfo({ name, type, rowShape }: ValueInfo): ByteChunks {
  const sizes = [encodeString(2, "rows"), ...rowShape.map((size) => encodeInteger(1, size))];
  const shape = encodeMessage(2, ...sizes.map((size) => encodeMessage(1, size)));
  return [
    ...encodeString(1, name),
    ...encodeMessage(2, encodeMessage(1, encodeInteger(1, elementTypes[type]), shape)),
  ];
}
