import * as v from "valibot";

/** The element types that a file can hold, from the narrowest. */
const arrayTypes = {
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  float32: Float32Array,
  float64: Float64Array,
};

type ElementType = keyof typeof arrayTypes;
export type NumberArray = InstanceType<(typeof arrayTypes)[ElementType]>;

/** A typed array as a byte string. It is little-endian, like every platform that runs WebAssembly. */
export interface NumberArrayRecord {
  readonly type: ElementType;
  readonly bytes: Uint8Array;
}

export const integerTypes = ["uint8", "uint16", "uint32"] as const;
export const numberTypes = [...integerTypes, "float32", "float64"] as const;

/** Creates the validator of an array whose elements have one of `types`. */
export function createArraySchema(
  types: readonly ElementType[],
): v.GenericSchema<NumberArrayRecord> {
  return v.pipe(
    v.object({ type: v.picklist(types), bytes: v.instance(Uint8Array) }),
    v.check(({ type, bytes }) => bytes.length % arrayTypes[type].BYTES_PER_ELEMENT === 0),
  );
}

/** Copies a record's elements, since its bytes may be unaligned and the caller may reuse their buffer. */
export function readArray({ type, bytes }: NumberArrayRecord): NumberArray {
  return new arrayTypes[type](new Uint8Array(bytes).buffer);
}

/** A growable array that is stored in the narrowest type that holds every element exactly. */
export class NumberArrayWriter {
  #values = new Float64Array(256);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  push(value: number): void {
    if (this.#length === this.#values.length) {
      const larger = new Float64Array(2 * this.#length);
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values[this.#length++] = value;
  }

  /** Returns the elements as a record, and empties the writer. */
  flush(): NumberArrayRecord {
    const values = this.#values.subarray(0, this.#length);
    this.#length = 0;
    const type = findNarrowestType(values);
    return { type, bytes: new Uint8Array(new arrayTypes[type](values).buffer) };
  }
}

function findNarrowestType(values: Float64Array): ElementType {
  let max = 0;
  let fitsUint32 = true;
  let fitsFloat32 = true;
  for (let i = 0; i < values.length && (fitsUint32 || fitsFloat32); i++) {
    const value = values[i]!;
    fitsUint32 &&= Object.is(value >>> 0, value);
    fitsFloat32 &&= Math.fround(value) === value;
    max = Math.max(max, value);
  }
  if (!fitsUint32) return fitsFloat32 ? "float32" : "float64";
  if (max <= 0xff) return "uint8";
  return max <= 0xffff ? "uint16" : "uint32";
}
