import { fromRows } from "@bagwood/core";
import { randomStream } from "@bagwood/core/internal/math";

/** Rows with every kind of feature, missing values, and a number and a class to predict. */
export function mixedRows(count, seed = "rows") {
  const random = randomStream(seed);
  const sometimes = (value) => (random() < 0.15 ? null : value);
  return Array.from({ length: count }, () => {
    const [size, colour, town] = [random(), Math.floor(random() * 3), Math.floor(random() * 80)];
    const amount = 4 * size + colour + (town % 3) + random();
    return {
      size: sometimes(size),
      colour: sometimes(["red", "green", "blue"][colour]),
      town: `town ${town}`,
      day: new Date(Date.UTC(2024, 0, 1 + Math.floor(random() * 60))),
      amount,
      grade: amount < 3.5 ? "low" : amount < 5.5 ? "middle" : "high",
    };
  });
}

export const amounts = (rows) => fromRows(rows, { target: "amount", ignore: ["grade"] });
export const grades = (rows) => fromRows(rows, { target: "grade", ignore: ["amount"] });
export const column = (values) => values.map((value) => [value]);
export const range = (count) => Array.from({ length: count }, (_, i) => i);
export const average = (values) => values.reduce((a, b) => a + b, 0) / values.length;
