import { decisionTree } from "@bagwood/tree";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parquetOf, read, sheetOf } from "../test/helpers.ts";
import { toDataset } from "./index.ts";

const day = 86_400_000;
const pad = (number) => String(number).padStart(2, "0");
const clock = (s) => `${pad(Math.floor(s / 3600))}:${pad(Math.floor(s / 60) % 60)}:${pad(s % 60)}`;
const iso = (days) => new Date(days * day).toJSON().slice(0, 10);
const grouped = (number, locale) => number.toLocaleString(locale, { maximumFractionDigits: 3 });
const formatted = (value, format) => ({ value, type: Number, format });
const string = { type: "BYTE_ARRAY", converted_type: "UTF8" };
const asItIs = {
  point: String,
  comma: String,
  xlsx: String,
  json: String,
  parquet: [string, String],
};

/** Each kind of column: its values, and how each format writes one. */
const kinds = {
  // Whole numbers and thousandths are the ones whose mark proves nothing.
  amount: {
    value: fc.oneof(
      fc.integer({ min: 1000, max: 99_999 }),
      fc.nat(9999).map((n) => n / 1000),
    ),
    point: String,
    comma: (value) => grouped(value, "de-DE"),
    xlsx: Number,
    json: Number,
    parquet: [{ type: "DOUBLE" }, Number],
  },
  share: {
    value: fc.nat(1000),
    point: (value) => `${value / 10}%`,
    comma: (value) => `${grouped(value / 10, "de-DE")} %`,
    xlsx: (value) => formatted(value / 1000, "0.0%"),
    json: (value) => value / 1000,
    parquet: [{ type: "DOUBLE" }, (value) => value / 1000],
  },
  date: {
    value: fc.integer({ min: -9000, max: 20_000 }),
    point: iso,
    comma: (days) => iso(days).split("-").reverse().join("."),
    xlsx: (days) => formatted(days + 25_569, "yyyymmdd"),
    json: iso,
    parquet: [{ type: "INT32", converted_type: "DATE" }, (days) => new Date(days * day)],
  },
  time: {
    value: fc.nat(1439).map((minutes) => 60 * minutes),
    point: (seconds) => clock(seconds).slice(0, 5),
    comma: clock,
    xlsx: (seconds) => formatted(seconds / 86_400, "hh:mm"),
    json: clock,
    parquet: [{ type: "INT64", converted_type: "TIME_MICROS" }, (s) => BigInt(s * 1e6)],
  },
  duration: {
    value: fc.nat(300_000),
    point: (seconds) => `${Math.floor(seconds / 86_400)} days ${clock(seconds % 86_400)}`,
    comma: clock,
    xlsx: (seconds) => formatted(seconds / 86_400, "[h]:mm:ss"),
    json: (seconds) => `PT${seconds}S`,
    parquet: [
      { type: "FIXED_LEN_BYTE_ARRAY", type_length: 12, converted_type: "INTERVAL" },
      (seconds) => new Uint8Array(Uint32Array.of(0, 0, 1000 * seconds).buffer),
    ],
  },
  code: { value: fc.constantFrom("01730", "00042", "09001"), ...asItIs },
  label: { value: fc.constantFrom("1. Agree", "2. Unsure", "東京", "-5 to 0"), ...asItIs },
};

/** Columns of some kinds, with gaps below the first row, and then the target. */
const tables = fc.subarray(Object.keys(kinds), { minLength: 1 }).chain((names) => {
  const cells = (value) => fc.tuple(value, ...Array(7).fill(fc.option(value)));
  const targets = fc.uniqueArray(fc.nat(99), { minLength: 8, maxLength: 8 });
  return fc.tuple(
    ...names.map((name) => cells(kinds[name].value).map((values) => ({ name, values }))),
    targets.map((values) => ({ name: "y", values })),
  );
});

const kindOf = (name) => kinds[name] ?? kinds.amount;
const mapped = (values, write) => values.map((value) => (value === null ? null : write(value)));

function rowsOf(columns, format) {
  const cells = columns.map(({ name, values }) => mapped(values, kindOf(name)[format]));
  return [columns.map(({ name }) => name), ...cells[0].map((_, row) => cells.map((c) => c[row]))];
}

const writers = {
  point: (columns) =>
    rowsOf(columns, "point")
      .map((row) => row.join(","))
      .join("\n"),
  comma: (columns) =>
    rowsOf(columns, "comma")
      .map((row) => row.join(";"))
      .join("\r\n"),
  xlsx: (columns) => sheetOf(rowsOf(columns, "xlsx")),
  json(columns) {
    const [names, ...rows] = rowsOf(columns, "json");
    return JSON.stringify(rows.map((row) => Object.fromEntries(names.map((n, j) => [n, row[j]]))));
  },
  parquet: (columns) =>
    parquetOf(
      Object.fromEntries(
        columns.map(({ name, values }) => {
          const [element, write] = kindOf(name).parquet;
          return [name, [element, mapped(values, write)]];
        }),
      ),
    ),
};

/** What someone who knows the file would answer to each doubt. */
const answers = (format) => [
  ["--decimal", { decimal: format === "comma" ? "," : "." }],
  ["--date-order", { dateOrder: "dmy" }],
  ["--percent", { percent: "fraction" }],
];

/** Does some work, and again with each option that a refusal names. Any other refusal fails. */
async function answering(format, work, given = {}) {
  try {
    return { result: await work(given), wasRefused: Object.keys(given).length > 0 };
  } catch (error) {
    const [, answer] = answers(format).find(([flag]) => error.message.includes(flag)) ?? [];
    if (!answer || Object.keys(answer)[0] in given) throw error;
    return answering(format, work, { ...given, ...answer });
  }
}

test("a model trained on any format predicts every format alike, or names what it needs", async () => {
  const pairs = { all: 0, refused: 0 };
  const property = fc.asyncProperty(tables, async (columns) => {
    const files = await Promise.all(
      Object.entries(writers).map(async ([format, write]) => [format, await write(columns)]),
    );
    let expected: unknown;
    for (const [trainedOn, training] of files) {
      const { result: dataset } = await answering(
        trainedOn,
        async (options) => toDataset(await read(training, options)).dataset,
      );
      const model = await decisionTree().fit(dataset);
      expected ??= model.predict(dataset);
      for (const [format, file] of files) {
        const { result, wasRefused } = await answering(format, (options) =>
          read(file, { ...options, features: model.features }),
        );
        const pair = `${trainedOn}, then ${format}`;
        expect(
          result.table.columns.map(({ values }) => values),
          pair,
        ).toEqual(dataset.columns);
        expect(model.predict(result.table), pair).toEqual(expected);
        pairs.all++;
        pairs.refused += Number(wasRefused);
      }
    }
  });
  await fc.assert(property, { seed: 18, numRuns: 25 });
  // Only a percentage without its sign is refused as a rule, and that is under half of the pairs.
  expect(pairs.refused).toBeLessThan(pairs.all / 2);
});
