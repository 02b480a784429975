import { expect, test } from "vitest";
import { mean } from "./moments.ts";
import { randomNormal, randomOrder, randomStream } from "./random.ts";

const count = 24_000;

test("a stream depends on its path alone", () => {
  const [a, b] = [randomStream("7/member/1"), randomStream("7/member/1")];
  const first = [a(), a()];
  randomStream("other")();
  expect([b(), b()]).toEqual(first);
});

test("neighbouring paths give different, uniform and uncorrelated draws", () => {
  const streams = Array.from({ length: count }, (_, i) => randomStream(`0/member/${i}`));
  const firsts = streams.map((random) => (random() - 0.5) * Math.sqrt(12));
  expect(new Set(streams.map((random, i) => `${firsts[i]} ${random()}`)).size).toBe(count);
  const products = firsts.map((value, i) => value * firsts.at(i - 1));
  for (const figure of [mean(firsts), mean(products), mean(firsts.map((z) => z * z - 1))]) {
    expect(Math.abs(figure)).toBeLessThan(4 / Math.sqrt(count));
  }
});

test("normal draws have the normal's tails, and are finite when the stream gives 0", () => {
  const random = randomStream("normal");
  const draws = Array.from({ length: count }, () => randomNormal(random));
  for (const [z, share] of [
    [-1.959964, 0.025],
    [0, 0.5],
    [1, 0.841345],
  ]) {
    const found = mean(draws.map((draw) => Number(draw < z)));
    expect(Math.abs(found - share)).toBeLessThan(4 * Math.sqrt((share * (1 - share)) / count));
  }
  expect(Math.abs(randomNormal(() => 0))).toBe(0);
});

test("every order is equally likely", () => {
  const random = randomStream("order");
  const orders = Array.from({ length: count }, () => randomOrder(random, 4).join(""));
  expect(new Set(orders).size).toBe(24);
  for (const order of new Set(orders)) {
    expect(Math.abs(orders.filter((other) => other === order).length - 1000)).toBeLessThan(
      4.5 * Math.sqrt(1000),
    );
  }
});
