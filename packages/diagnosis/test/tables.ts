import { fromRows } from "@bagwood/core";
import { randomNormal, randomOrder, randomStream } from "@bagwood/core/internal/math";

export const range = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, i) => from + i);

/** Records made from two uniform inputs, a normal draw and the row's number. */
export function records<Row>(
  count: number,
  make: (draw: { a: number; b: number; noise: number; i: number }) => Row,
  seed = 0,
) {
  const random = randomStream(`records/${seed}`);
  return range(0, count).map((i) =>
    make({ a: random(), b: random(), noise: randomNormal(random), i }),
  );
}

export function table(rows: Record<string, unknown>[], roles = {}) {
  // The data checks must see the identifiers that fromRows would leave out.
  return fromRows(rows, { target: "y", keep: Object.keys(rows[0]!), ...roles });
}

export function shuffle<Row>(rows: Row[]) {
  return Array.from(randomOrder(randomStream("shuffle"), rows.length), (i) => rows[i]!);
}

/** y = 5a + noise. */
export const line = (count: number) =>
  records(count, ({ a, b, noise }) => ({ a, b, y: 5 * a + noise }));

/** The same with a drift of 1 in every 40 rows, and a date. */
export const drifting = (count: number) =>
  records(count, ({ a, noise, i }) => ({
    day: new Date(Date.UTC(2020, 0, 1 + i)),
    a,
    y: 5 * a + i / 40 + noise,
  }));
