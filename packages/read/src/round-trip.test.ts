import { ColumnBuffer } from "@bagwood/core/internal/columns";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inPieces, read } from "../test/helpers.ts";

const word = fc
  .string({ unit: fc.constantFrom(..."ab東é😀,;|\t \n\"'"), maxLength: 6 })
  .map((middle) => `w${middle}z`);
const number = fc.oneof(
  fc.integer({ min: -99_999, max: 99_999 }),
  fc.integer().map((hundredths) => hundredths / 100),
  fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
);
const date = fc.integer({ min: 0, max: 20_000 }).map((days) => days * 86_400_000);

// The first row settles what the rest might leave open: the decimal mark and the order of dates.
const kinds = {
  number: { first: 0.25, cell: number },
  text: { first: "first", cell: word },
  boolean: { first: true, cell: fc.boolean() },
  date: { first: Date.UTC(2001, 0, 31), cell: date },
};

const table = fc
  .tuple(
    fc.array(fc.constantFrom(...Object.keys(kinds)), { minLength: 1, maxLength: 5 }),
    fc.nat(12),
  )
  .chain(([types, length]) =>
    fc.tuple(
      ...["number", ...types].map((type, index) =>
        fc
          .array(index ? fc.option(kinds[type].cell) : number, {
            minLength: length,
            maxLength: length,
          })
          .map((cells) => ({ name: `c${index}`, type, cells: [kinds[type].first, ...cells] })),
      ),
    ),
  );

const dialect = fc.record({
  delimiter: fc.constantFrom(",", ";", "\t", "|", " ", "   "),
  lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
  decimal: fc.constantFrom(".", ","),
  missing: fc.constantFrom("", "NA", "?", "#N/A"),
  dates: fc.constantFrom("$1-$2-$3", "$3/$2/$1", "$2/$3/$1", "$3.$2.$1"),
  start: fc.constantFrom("", "\ufeff", "Report\n\n"),
  end: fc.constantFrom("", "\n", "\n\n"),
  quoteAll: fc.boolean(),
  padding: fc.constantFrom("", " "),
});

function write(columns, dialect, copies) {
  const { delimiter, decimal, dates, padding, quoteAll } = dialect;
  const spell = (cell, type) => {
    if (cell === null) return dialect.missing;
    if (type === "number") return String(cell).replace(".", decimal);
    if (type !== "date") return String(cell);
    return new Date(cell).toJSON().replace(/(\d+)-(\d+)-(\d+).*/, dates);
  };
  const needsQuotes = (text) =>
    /["\n]/.test(text) || (delimiter[0] === " " ? /^$|\s/.test(text) : text.includes(delimiter));
  const quote = (text) =>
    quoteAll || needsQuotes(text) ? `"${text.replaceAll('"', '""')}"` : text;
  const line = (texts) => `${texts.map(quote).join(delimiter + padding)}\n`;
  const rows = columns[0].cells.map((_, row) =>
    line(columns.map(({ cells, type }) => spell(cells[row], type))),
  );
  const body = line(columns.map(({ name }) => name)) + rows.join("").repeat(copies);
  return (dialect.start + body.slice(0, -1) + dialect.end).replaceAll("\n", dialect.lineEnd);
}

const roundTrip = (copies, pieceSize) =>
  fc.asyncProperty(table, dialect, pieceSize, async (columns, dialect, size) => {
    const { cells, problems } = await read(inPieces(write(columns, dialect, copies), size));
    expect(problems).toEqual([]);
    const expected = columns.map(({ name, cells }) => [name, Array(copies).fill(cells).flat()]);
    expect(cells).toEqual(Object.fromEntries(expected));
  });

test("a random table in a random dialect is read back equal", () =>
  fc.assert(roundTrip(1, fc.integer({ min: 5, max: 200 })), { seed: 1, numRuns: 300 }));

test("so is a long one, whose later rows are cut anywhere", () =>
  fc.assert(roundTrip(60, fc.integer({ min: 30, max: 3000 })), { seed: 2, numRuns: 60 }));

test("a stored number has the bits that Number gives, and keeps a short spelling", () => {
  const written = fc.stringMatching(/^-?[1-9]\d{0,12}(\.\d{1,12}(e-?\d\d?)?)?$/);
  fc.assert(
    fc.property(written, (text) => {
      const buffer = new ColumnBuffer();
      buffer.push(text);
      const column = buffer.finish();
      expect(column.values[0]).toBe(Number(text));
      if (/^[-\d.]{1,15}$/.test(text)) expect(column.textAt(0)).toBe(text);
    }),
    { seed: 3, numRuns: 2000 },
  );
});
