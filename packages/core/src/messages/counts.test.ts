import { expect, test } from "vitest";
import { counted, showCount } from "./counts.ts";

test.for([0, 999, 1000, 12_345, 200_000_000])("%i is written as Intl writes it", (count) => {
  expect(showCount(count)).toBe(count.toLocaleString("en-US"));
});

test("only a count of one takes the singular", () => {
  expect([0, 1, 1200].map((count) => counted(count, "row"))).toEqual([
    "0 rows",
    "1 row",
    "1,200 rows",
  ]);
  expect(counted(3, "class", "classes")).toBe("3 classes");
});
