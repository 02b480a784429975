import { expect, test } from "vitest";
import { shorten, shortenAll, textWidth } from "./text.ts";

test("a long label keeps both its ends, fits, and is never cut inside a character", () => {
  const short = shorten("sensor_reading_in_the_north_wing_17", 100);
  expect(short).toMatch(/^sens.*….*_17$/);
  expect(textWidth(short)).toBeLessThanOrEqual(100);
  expect(shorten("🌳".repeat(40), 60)).toBe("🌳🌳…🌳🌳");
  expect(shorten("age", 100)).toBe("age");
});

test("long labels that differ only in the middle are shown from where they part", () => {
  const name = (middle: string) => `quarterly_revenue_of_the_${middle}_region_in_thousands_of_yen`;
  const labels = [name("north"), name("south"), name("north"), "age"];
  expect(shorten(labels[0]!, 150)).toBe(shorten(labels[1]!, 150));
  const short = shortenAll(labels, 150);
  expect(short).toEqual([
    expect.stringContaining("north"),
    expect.stringContaining("south"),
    short[0],
    "age",
  ]);
});

test("labels that part in several places still come out distinct, and fit", () => {
  const gap = "x".repeat(40);
  const labels = [..."01234567"].map((k) =>
    ["", ...Number(k).toString(2).padStart(3, "0"), ""].join(gap),
  );
  const short = shortenAll(labels, 100);
  expect(new Set(short).size).toBe(8);
  expect(Math.max(...short.map(textWidth))).toBeLessThanOrEqual(100);
});
