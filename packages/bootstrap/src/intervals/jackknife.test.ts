import { expect, test } from "vitest";
import { acceleration } from "./jackknife.ts";

// Recorded on Node 20 and Node 24, whose `**` round differently.
test("the acceleration has the same bits on every Node version", () => {
  const accelerations = [5, 6, 7, 8, 9, 10, 11, 12].map((length) =>
    acceleration([Array.from({ length }, (_, index) => (index * index * 7919) % 101)]),
  );
  expect(accelerations).toEqual([
    0.07487159264583523, 0.031877709426175994, 0.044768191142112224, 0.024496516318927797,
    0.017471057316876103, 0.02473790857940129, 0.0258882948840484, 0.014858481104110949,
  ]);
});
