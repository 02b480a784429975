import { friedman1 } from "@bagwood/datasets";
import { expect, test } from "vitest";
import { range } from "../../test/tables.ts";
import { openInquiry } from "../inquiry/open-inquiry.ts";
import { assessChange, noChange } from "./change.ts";
import { assessDropping, findIdleColumns } from "./harmful-columns.ts";

const data = friedman1().draw(120);

/** The choice of columns after the targets of some rows have been made to follow the last feature. */
async function idleAfter(rows, options = {}) {
  const targets = data.targets.map((y, row) =>
    rows.includes(row) ? 100 * data.columns[9][row] : y,
  );
  const inquiry = await openInquiry({ ...data, targets }, options);
  return findIdleColumns(inquiry).run(inquiry.context);
}

test("a row has no say in the columns under which it is scored", async () => {
  const [first, second] = (await idleAfter([])).choices;
  expect([...first.rows, ...second.rows].sort((a, b) => a - b)).toEqual(range(0, 120));
  const { choices } = await idleAfter(first.rows);
  expect(choices[0].names).toEqual(first.names);
  expect([second.names.includes("x10"), choices[1].names.includes("x10")]).toEqual([true, false]);
});

test("with time, no row that is scored has a say", async () => {
  const time = { name: "t", type: "numeric", values: Float64Array.from(range(0, 120)) };
  expect(await idleAfter(range(60, 120), { time })).toEqual(await idleAfter([], { time }));
});

test("each row is scored without its own choice of columns", async () => {
  const inquiry = await openInquiry(data, {});
  const [low, high] = [range(0, 60), range(60, 120)];
  const choices = [
    { names: ["x4"], rows: low },
    { names: [], rows: high },
  ];
  const lossesOf = (ignore) => assessChange(inquiry, { ...noChange, ignore }).run(inquiry.context);
  const losses = await assessDropping(inquiry, noChange, { names: [], choices }).run(
    inquiry.context,
  );
  expect(losses.slice(0, 60)).toEqual((await lossesOf(["x4"])).slice(0, 60));
  expect(losses.slice(60)).toEqual((await lossesOf([])).slice(60));
});
