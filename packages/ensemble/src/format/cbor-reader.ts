// The part of CBOR (RFC 8949) that model files use. The decoder of cborg, which writes them, would
// add 7 kB gzipped to `/predict`, and would turn the millions of numbers of format 1 into arrays.
import { argumentAt, numberAt, sizeAt } from "./cbor-number.ts";

const [bytesType, textType, arrayType, mapType, simpleType] = [2, 3, 4, 5, 7];
const constants = [false, true, null, undefined];
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Reads items one after another, and throws if the bytes run out. */
export class CborReader {
  /** Where the next item begins. */
  at = 0;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get finished(): boolean {
    return this.at === this.#bytes.length;
  }

  /** Reads a number. Any other item gives NaN. */
  number(): number {
    return numberAt(this.#view, this.#passHead());
  }

  /**
   * Reads any item. Byte strings are views, not copies.
   *
   * @param isPacked - Whether the array of numbers at a path is to be left as its items' bytes.
   */
  item(isPacked: (path: readonly unknown[]) => boolean, path: readonly unknown[] = []): unknown {
    const head = this.#view.getUint8(this.at);
    const type = head >> 5;
    if (type < bytesType || head > 0xf8) return this.number();
    const size = argumentAt(this.#view, this.#passHead());
    if (type === simpleType && size >= 20 && size < 24) return constants[size - 20];
    // Every element takes at least a byte.
    if (type > mapType || size > this.#bytes.length - this.at) throw new Error("it is not CBOR");
    const start = this.at;
    if (type === arrayType && isPacked(path)) {
      for (let i = 0; i < size; i++) this.number();
      return this.#bytes.subarray(start, this.at);
    }
    if (type <= textType) {
      const bytes = this.#bytes.subarray(this.#pass(size), this.at);
      return type === textType ? decoder.decode(bytes) : bytes;
    }
    const entries = Array.from({ length: size }, (_, index) => {
      const key = type === mapType ? this.item(isPacked) : index;
      return [key, this.item(isPacked, [...path, key])];
    });
    return type === mapType ? Object.fromEntries(entries) : entries.map(([, value]) => value);
  }

  #passHead(): number {
    return this.#pass(sizeAt(this.#view, this.at));
  }

  /** Steps over some bytes, and returns where they began. */
  #pass(count: number): number {
    this.at += count;
    return this.at - count;
  }
}

/** Decodes bytes that hold exactly one item. `isPacked` is as in {@link CborReader.item}. */
export function decodeItem(
  bytes: Uint8Array,
  isPacked: (path: readonly unknown[]) => boolean = () => false,
): unknown {
  const reader = new CborReader(bytes);
  const item = reader.item(isPacked);
  if (!reader.finished) throw new Error("it continues after its body");
  return item;
}
