// Only compiled, by src/types.test.ts.
import { expectTypeOf } from "vitest";
import { fromMatrix, fromRows, type Learner } from "../src/index.ts";

declare const learner: Learner;
declare const rows: { id: string; mass: number; seen: Date; species: "Adelie" | "Gentoo" | null }[];

const model = await learner.fit(fromRows(rows, { target: "species", ignore: ["id"] }));
expectTypeOf(model.predict([{ mass: null, seen: "2024-03-31" }])).toEqualTypeOf<
  ("Adelie" | "Gentoo")[]
>();
// @ts-expect-error A feature is absent.
model.predict([{ mass: 1 }]);
// @ts-expect-error A feature has the wrong type.
model.predict([{ mass: "heavy", seen: null }]);
// @ts-expect-error There is no such target.
fromRows(rows, { target: "specie" });
// @ts-expect-error There is no such column.
fromRows(rows, { target: "mass", weights: "weight" });

const regression = await learner.fit(fromRows(rows, { target: "mass" }));
expectTypeOf(regression.predict(rows)).toEqualTypeOf<number[]>();

const matrix = await learner.fit(fromMatrix([[1], [2]], [true, false]));
expectTypeOf(matrix.predict([[1]])).toEqualTypeOf<boolean[]>();
