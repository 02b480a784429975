import { expect, test } from "vitest";
import { selectRows } from "./dataset.ts";
import { encodeInputs } from "./input/encode-inputs.ts";
import { fromRows } from "./input/from-rows.ts";
import { cellAt } from "./table.ts";

const hour = 3_600_000;
const start = Date.UTC(2024, 9, 20);
/** Berlin's clocks go back at this instant, so 02:00 occurs twice. */
const clockChange = Date.UTC(2024, 9, 27, 1);

function createRows(getOffsetHours) {
  return Array.from({ length: 240 }, (_, index) => {
    const instant = start + index * hour;
    const offset = getOffsetHours(instant);
    const when = new Date(instant + offset * hour).toISOString().replace("Z", `+0${offset}:00`);
    return { when, y: index + 0.5 };
  });
}
const berlinRows = createRows((instant) => (instant < clockChange ? 2 : 1));
const instants = berlinRows.map((_, index) => start + index * hour);
const roles = { target: "y", calendar: ["when"], time: "when" } as const;
const berlin = fromRows(berlinRows, roles);

function encodeParts(features, when) {
  const { columns } = encodeInputs(features, [{ when }]);
  return columns.map((values, index) => cellAt({ ...features[index], values }, 0)).slice(1);
}

test("hours are local time, and the time order uses instants", () => {
  const expectedHours = berlinRows.map(({ when }) => Number(when.slice(11, 13)));
  expect([...berlin.columns[2]!]).toEqual(expectedHours);
  expect([...berlin.times!]).toEqual(instants);
  expect(encodeInputs(berlin.features, berlinRows).columns).toEqual(berlin.columns);
  expect(encodeInputs(berlin.features, berlin).columns).toEqual(berlin.columns);
});

test("a Date takes the training offset, and is refused if that varied", () => {
  const tokyo = fromRows(
    createRows(() => 9),
    roles,
  );
  const saturday = "2025-01-04T08:00+09:00";
  for (const when of [saturday, "2025-01-04T08:00", new Date(saturday)]) {
    expect(encodeParts(tokyo.features, when)).toEqual(["Sat", 8]);
  }
  expect(() => encodeParts(berlin.features, new Date(saturday))).toThrow("UTC offset");
});

test("the features of model formats 1 and 2, which lack localTime, stay in UTC", () => {
  const features = berlin.features.map(({ localTime, ...feature }) => feature);
  expect(encodeParts(features, "2025-01-04T08:00+09:00")).toEqual(["Fri", 23]);
  const [dates] = encodeInputs(features, selectRows(berlin, [239, 0])).columns;
  expect([...dates!]).toEqual([instants[239], instants[0]]);
});

test.each([
  ["1 January to 31 December", 365, (index) => Date.UTC(2023, 0, 1 + index), ["weekday", "month"]],
  ["12 months", 12, (index) => Date.UTC(2023, index), ["month"]],
  ["4 quarters", 4, (index) => Date.UTC(2023, 3 * index), ["month"]],
  ["300 days", 300, (index) => Date.UTC(2023, 0, 1 + index), ["weekday"]],
  ["7 days", 7, (index) => Date.UTC(2023, 0, 1 + index), ["weekday"]],
  ["24 hours", 24, (index) => Date.UTC(2023, 0, 1, index), ["hour"]],
])("%s cover the expected cycles", (_, length, getTimestamp, parts) => {
  const rows = Array.from({ length }, (_, y) => ({ when: new Date(getTimestamp(y)), y }));
  const { features } = fromRows(rows, roles);
  expect(features.slice(1).map(({ calendar }) => calendar!.part)).toEqual(parts);
});

test.each([
  [["Q1 2006", "Q4 2005", "Q2 2006"]],
  [["FY2006", "FY2005", "FY2007"]],
  [["2012/13", "2011/12", "2013/14"]],
  [["2005/10", "2005/9", "2006/1"]],
])("%j are ordered by time", (labels) => {
  const rows = labels.map((when, y) => ({ when, y }));
  const [second, first, third] = fromRows(rows, { target: "y", time: "when" }).times!;
  expect(first).toBeLessThan(second!);
  expect(second).toBeLessThan(third!);
});
