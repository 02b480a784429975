import type { Inputs } from "../dataset.ts";

/** Some consecutive rows' numbers and codes, row after row. */
export interface RowRun {
  readonly start: number;
  readonly rowCount: number;
  readonly cells: Float64Array;
}

const cellsPerRun = 1_000_000;

/**
 * Inputs that were given row by row. They turn into columns when those are first read, since for a
 * few rows that costs more than a prediction.
 */
export class RowInputs implements Inputs {
  readonly rowCount: number;
  declare readonly columns: readonly Float64Array[];
  readonly #width: number;
  #form: Float64Array | Float64Array[];

  constructor(cells: Float64Array, rowCount: number, width: number) {
    this.rowCount = rowCount;
    this.#width = width;
    this.#form = cells;
    Object.defineProperty(this, "columns", RowInputs.#columns);
  }

  /** An own property, so that a copy of the inputs has it too. */
  static readonly #columns: PropertyDescriptor = {
    enumerable: true,
    get(this: RowInputs) {
      const cells = this.#form;
      if (Array.isArray(cells)) return cells;
      const [rowCount, width] = [this.rowCount, this.#width];
      this.#form = Array.from({ length: width }, (_, feature) => {
        const column = new Float64Array(rowCount);
        for (let row = 0; row < rowCount; row++) column[row] = cells[row * width + feature]!;
        return column;
      });
      return this.#form;
    },
  };

  /** Reads any inputs row by row. */
  static runsOf(inputs: Inputs): Iterable<RowRun> {
    const cells = #form in inputs && inputs.#form;
    return cells instanceof Float64Array
      ? [{ start: 0, rowCount: inputs.rowCount, cells }]
      : transposedRuns(inputs);
  }
}

function* transposedRuns({ rowCount: total, columns }: Inputs): Generator<RowRun> {
  const width = columns.length;
  const size = Math.ceil(cellsPerRun / width);
  for (let start = 0; start < total; start += size) {
    const rowCount = Math.min(size, total - start);
    const cells = new Float64Array(rowCount * width);
    for (let feature = 0; feature < width; feature++) {
      const column = columns[feature]!;
      for (let row = 0; row < rowCount; row++) cells[row * width + feature] = column[start + row]!;
    }
    yield { start, rowCount, cells };
  }
}
