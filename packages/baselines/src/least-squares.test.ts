import { fromMatrix, fromRows } from "@bagwood/core";
import { mean, randomNormal, randomStream, sum } from "@bagwood/core/internal/math";
import { Matrix, solve } from "ml-matrix";
import { expect, test } from "vitest";
import { registry } from "./catalog.ts";
import { polynomial } from "./polynomial.ts";
import { ridge } from "./ridge.ts";

function normals(rowCount, width, seed) {
  const random = randomStream(seed);
  return Array.from({ length: rowCount }, () =>
    Array.from({ length: width }, () => randomNormal(random)),
  );
}

async function expectPredictions(learner, data, rows, expected, digits = 8) {
  expect((await learner.fit(data)).predict(rows)).toEqual(
    expected.map((value) => expect.closeTo(value, digits)),
  );
}

test.each([
  [30, 4, 0],
  [30, 4, 2.5],
  [1500, 6, 0],
  [1500, 6, 40],
  [5, 9, 0.3],
  [6, 6, 1],
])(
  "ridge on %d × %d with alpha %d solves the weighted normal equations",
  async (rowCount, width, alpha) => {
    const x = normals(rowCount, width, "x");
    const y = normals(rowCount, 1, "y").map(([noise], i) => noise + sum(x[i]) + 7);
    const weights = y.map((_, i) => 0.5 + (i % 3));
    const design = new Matrix(x.map((row) => [1, ...row]));
    const weighted = design.transpose().mulRowVector(weights);
    const penalty = Matrix.diag([0, ...Array(width).fill(alpha)]);
    const slopes = solve(weighted.mmul(design).add(penalty), weighted.mmul(Matrix.columnVector(y)));
    const fresh = normals(5, width, "fresh");
    const expected = new Matrix(fresh.map((row) => [1, ...row])).mmul(slopes).to1DArray();
    await expectPredictions(
      ridge({ alpha, standardize: false }),
      fromMatrix(x, y, { weights }),
      fresh,
      expected,
    );
  },
);

test("with one standardised feature, ridge shrinks the slope by n/(n + alpha) in any unit", async () => {
  for (const unit of [1e-9, 1, 1e9]) {
    const data = fromMatrix([[-unit], [0], [unit]], [8, 10, 12]);
    await expectPredictions(ridge(), data, [[2 * unit]], [10 + 4 * (3 / 4)]);
  }
});

test("least squares takes the shortest slopes when columns repeat or rows are few", async () => {
  const learner = ridge({ alpha: 0, standardize: false });
  // Of all b with b₁ + 2b₂ = 5, the shortest is (1, 2).
  for (const rowCount of [2, 3, 2000]) {
    const x = Array.from({ length: rowCount }, (_, i) => [i, 2 * i, 0.1]);
    await expectPredictions(
      learner,
      fromMatrix(
        x,
        x.map(([i]) => 5 * i),
      ),
      [
        [1, 0, 9],
        [0, 1, 9],
      ],
      [1, 2],
      6,
    );
  }
});

test("one row, or constant features, give the mean", async () => {
  await expectPredictions(ridge(), fromMatrix([[1]], [4]), [[9]], [4]);
  await expectPredictions(
    polynomial(),
    fromMatrix(
      [
        [0.1, NaN],
        [0.1, NaN],
        [0.1, NaN],
      ],
      [2, 3, 7],
    ),
    [[9, 9]],
    [4],
  );
});

test("each category gets its own level, and an unseen one the average", async () => {
  const rows = [
    ["a", 10],
    ["a", 12],
    ["b", 30],
    ["c", 4],
  ].map(([c, y]) => ({ c, y }));
  const fresh = ["a", "b", "c", "new", null].map((c) => ({ c }));
  await expectPredictions(
    ridge({ alpha: 0 }),
    fromRows(rows, { target: "y" }),
    fresh,
    [11, 30, 4, 14, 14],
  );
  const withMissing = fromRows([...rows, { c: null, y: 99 }], { target: "y" });
  await expectPredictions(ridge({ alpha: 0 }), withMissing, fresh, [11, 30, 4, 99, 99]);
});

test("a missing number has its own level if training saw one, and is the mean otherwise", async () => {
  await expectPredictions(
    ridge({ alpha: 0 }),
    fromMatrix([[1], [3], [NaN]], [2, 6, 50]),
    [[5], [NaN]],
    [10, 50],
  );
  await expectPredictions(ridge({ alpha: 0 }), fromMatrix([[1], [3]], [2, 6]), [[NaN]], [4]);
});

test.each([ridge(), polynomial({ alpha: 1 })])(
  "$name treats whole weights as repeated rows",
  async (learner) => {
    const x = normals(9, 2, "x").with(2, [NaN, 1]);
    const y = normals(9, 1, "y").flat();
    const weights = y.map((_, i) => i % 3);
    const repeat = (items) => items.flatMap((item, i) => Array(weights[i]).fill(item));
    const repeated = await learner.fit(fromMatrix(repeat(x), repeat(y)));
    await expectPredictions(learner, fromMatrix(x, y, { weights }), x, repeated.predict(x));
  },
);

test("a polynomial recovers any function of its degree, and no higher", async () => {
  const f = ([a, b, c]) => 2 + a * b * c - 3 * b ** 2 * c + a ** 3 + b;
  const [x, fresh] = [normals(40, 3, "x"), normals(5, 3, "fresh")];
  const data = fromMatrix(x, x.map(f));
  await expectPredictions(polynomial({ degree: 3 }), data, fresh, fresh.map(f));
  await expectPredictions(polynomial({ degree: 0 }), data, [fresh[0]], [mean(x.map(f))]);
  expect((await polynomial().fit(data)).predict(fresh)[0]).not.toBeCloseTo(f(fresh[0]), 2);
});

test("a square that varies only by rounding is dropped", async () => {
  const data = fromMatrix([[0.1], [0.7], [0.1], [0.7]], [10, 20, 10, 20]);
  await expectPredictions(polynomial(), data, [[0.4]], [15]);
});

test("degree 15 passes through 16 points far from the origin", async () => {
  const y = normals(16, 1, "y").flat();
  const x = y.map((_, i) => [2000 + i]);
  await expectPredictions(polynomial({ degree: 15 }), fromMatrix(x, y), x, y, 6);
});

test("classes, too many terms and bad options are refused", async () => {
  await expect(ridge().fit(fromMatrix([[1], [2]], ["a", "b"]))).rejects.toThrow(
    /"ridge" .* not classes/,
  );
  const wide = fromMatrix(normals(3, 50, "x"), [1, 2, 3]);
  await expect(polynomial({ degree: 5 }).fit(wide)).rejects.toThrow(
    /3,478,760 terms, but the limit is 1,000/,
  );
  expect(() => ridge({ alpha: -1 })).toThrow(/alpha must be a number of at least 0/);
  expect(() => polynomial({ degre: 2 })).toThrow(/Did you mean "degree"/);
});

test("the registry rebuilds each learner from its spec", () => {
  for (const [kind, create] of registry.kinds)
    expect(create(create({}).spec.options).spec.kind).toBe(kind);
  const { spec } = polynomial({ degree: 4 }).with({ alpha: 2 });
  expect(registry.kinds.get(spec.kind)(spec.options).spec.options).toEqual({ degree: 4, alpha: 2 });
});
