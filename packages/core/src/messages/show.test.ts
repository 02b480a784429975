import { expect, test } from "vitest";
import { showList } from "./show.ts";

test("long texts that begin alike are listed from where they part", () => {
  const [north, south] = ["north", "south"].map((name) => `${"x".repeat(70)}_${name}`);
  expect(showList([north, south, "x"])).toBe('"…xxxxxxxxx_north", "…xxxxxxxxx_south", "x"');
  expect(showList([north, 1])).toBe(`"${"x".repeat(60)}…", 1`);
});
