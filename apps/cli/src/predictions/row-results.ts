import { InputError, type Table } from "@bagwood/core";
import { selectColumnRows } from "@bagwood/core/internal/data";
import { chunkSize } from "@bagwood/core/internal/learners";
import { en, ja, option, showCount } from "@bagwood/core/internal/messages";

/**
 * Works out the results for the run of rows around the one asked for, and holds no others. Reading
 * the rows in order, CSV then needs little memory however many classes or features there are.
 *
 * @param width - About how many numbers one row's result takes.
 */
export function byRuns<Result>(
  { rowCount, columns }: Table,
  width: number,
  compute: (run: Table) => Result,
): (row: number) => { readonly result: Result; readonly index: number } {
  const size = chunkSize(width);
  let held: { start: number; result: Result } | undefined;
  return (row) => {
    const start = row - (row % size);
    if (held?.start !== start) {
      const end = Math.min(start + size, rowCount);
      const run = columns.map((column) =>
        selectColumnRows(column, (values) => values.subarray(start, end)),
      );
      held = { start, result: compute({ rowCount: end - start, columns: run }) };
    }
    return { result: held.result, index: row - start };
  };
}

/** JSON is one string, which holds 537 million characters, and an indented number takes up to 50. */
const mostInJson = 10_000_000;

/** Refuses, before they are computed, more numbers than `--json` can print. */
export function checkJsonRoom(count: number): void {
  if (count <= mostInJson) return;
  const [flag, found, most] = [option("json"), showCount(count), showCount(mostInJson)];
  throw new InputError("too-large", {
    en: en`${flag} prints at most ${most} numbers, and these results have ${found}. Leave it out to
      get CSV, which has no limit.`,
    ja: ja`${flag} で出力できる数値は ${most} 個までですが、結果には ${found} 個あります。
      このフラグを外すと、上限のない CSV で出力します。`,
  });
}
