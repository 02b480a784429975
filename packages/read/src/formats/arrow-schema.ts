// Parquet has no durations, time zones, periods or 128-bit integers, so Arrow records them in a
// schema of its own. Arrow libraries reject the whole schema for one type that they do not know,
// such as Polars's Int128, so the few attributes that matter are read from its FlatBuffer directly.
// Slot and type numbers are those of Arrow's Message.fbs and Schema.fbs.

/** What the Arrow schema adds to a column's Parquet type. */
export interface ArrowField {
  /** For a duration, the power of ten that converts its unit to milliseconds. */
  readonly durationExponent?: number;
  readonly timeZone?: string;
  readonly integer?: { readonly bitWidth: number; readonly isSigned: boolean };
}

const typeIds = { int: 2, timestamp: 10, duration: 18 };

/** Parses the value of the metadata key `ARROW:schema`. A malformed schema gives no fields. */
export function parseArrowSchema(base64 = ""): Map<string, ArrowField> {
  try {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    // Since Arrow 0.15, a continuation marker precedes the message's length.
    const prefixLength = new DataView(bytes.buffer).getInt32(0, true) === -1 ? 8 : 4;
    const view = new DataView(bytes.buffer, prefixLength);
    const message = new FlatTable(view, view.getUint32(0, true));
    const fields = message.getTable(2)?.getTables(1) ?? [];
    return new Map(fields.map((field) => [field.getString(0) ?? "", parseField(field)]));
  } catch {
    return new Map();
  }
}

function parseField(field: FlatTable): ArrowField {
  const typeId = field.getByte(2);
  const type = field.getTable(3);
  // The units are seconds, milliseconds (the default), microseconds and nanoseconds.
  if (typeId === typeIds.duration) return { durationExponent: 3 - 3 * (type?.getByte(0) ?? 1) };
  if (typeId === typeIds.timestamp) return { timeZone: type?.getString(1) };
  if (typeId !== typeIds.int) return {};
  return { integer: { bitWidth: type?.getInt32(0) ?? 0, isSigned: Boolean(type?.getByte(1)) } };
}

/** A FlatBuffers table. Each getter returns `undefined` for a slot that holds its default. */
class FlatTable {
  private readonly view: DataView;
  private readonly position: number;

  constructor(view: DataView, position: number) {
    this.view = view;
    this.position = position;
  }

  getByte(slot: number): number | undefined {
    return this.readSlot(slot, (position) => this.view.getUint8(position));
  }

  getInt32(slot: number): number | undefined {
    return this.readSlot(slot, (position) => this.view.getInt32(position, true));
  }

  getTable(slot: number): FlatTable | undefined {
    return this.readSlot(slot, (position) => new FlatTable(this.view, this.dereference(position)));
  }

  getString(slot: number): string | undefined {
    const { buffer, byteOffset } = this.view;
    return this.readVector(slot, (start, length) =>
      new TextDecoder().decode(new Uint8Array(buffer, byteOffset + start, length)),
    );
  }

  getTables(slot: number): FlatTable[] | undefined {
    return this.readVector(slot, (start, length) => {
      const tables: FlatTable[] = [];
      for (let index = 0; index < length; index++) {
        tables.push(new FlatTable(this.view, this.dereference(start + 4 * index)));
      }
      return tables;
    });
  }

  private readVector<Value>(
    slot: number,
    read: (start: number, length: number) => Value,
  ): Value | undefined {
    return this.readSlot(slot, (position) => {
      const vector = this.dereference(position);
      return read(vector + 4, this.view.getUint32(vector, true));
    });
  }

  private readSlot<Value>(slot: number, read: (position: number) => Value): Value | undefined {
    const vtable = this.position - this.view.getInt32(this.position, true);
    const entry = 4 + 2 * slot;
    if (entry >= this.view.getUint16(vtable, true)) return undefined;
    const offset = this.view.getUint16(vtable + entry, true);
    return offset === 0 ? undefined : read(this.position + offset);
  }

  private dereference(position: number): number {
    return position + this.view.getUint32(position, true);
  }
}
