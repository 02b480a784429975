import { expect, test } from "vitest";
import { fromRows } from "../input/from-rows.ts";
import { inferColumn } from "../input/infer-column.ts";
import { detectPersonalColumn } from "./detect-personal.ts";

const pad = (value, width) => String(value).padStart(width, "0");
const pick = (list, index) => list.split("|")[index % list.split("|").length];
const createWord = (index) =>
  `${pick("Bra|Zor|Kel|Vim|Tul|Oss|Nym", index)}${pick("ek|an|ith|ova|ux|el|ar|ono", index)}`;

/** Appends the digit that makes the Luhn sum a multiple of 10. */
function addCheckDigit(payload) {
  const terms = [...payload]
    .reverse()
    .map((digit, i) => (i % 2 ? +digit : [0, 2, 4, 6, 8, 1, 3, 5, 7, 9][digit]));
  return payload + ((10 - (terms.reduce((a, b) => a + b) % 10)) % 10);
}

/** Classifies a column of 40 values with four rows each. */
function detectKind(header, createCell) {
  const cells = Array.from({ length: 160 }, (_, row) => createCell(row % 40));
  return detectPersonalColumn(inferColumn(header, cells));
}

test.each([
  ["email", (i) => `u${i}@example.com`],
  ["email", (i) => `${createWord(i)} <u${i % 3}@example.co.jp>`],
  ["national-id", (i) => `900-12-${pad(i, 4)}`],
  ["phone", (i) => `(202) 555-${pad(i, 4)}`],
  ["phone", (i) => `+44 20 7946 ${pad(i, 4)}`],
  ["phone", (i) => `０９０-１２３４-${pad(i, 4)}`],
  ["account", (i) => `4111 1111 1111 ${pad(i, 4)}`],
  ["account", (i) => Number(addCheckDigit(`41111111111${pad(37 * i, 4)}`))],
  ["network", (i) => `192.0.2.${i}`],
  ["network", (i) => `2001:db8::${i}`],
  ["address", (i) => `${i + 1} ${createWord(i)} Street`],
  ["address", (i) => `東京都港区芝${i + 1}丁目2-3`],
  ["name", (i) => `${pick("Mary|John|Priya|Luis|Emma", i)} ${createWord(i)}`],
  ["name", (i) => `${pick("佐藤|鈴木|高橋|田中|長谷川", i)}${pick("花子|太郎|健|美咲", i)}`],
])("%s is detected from the values alone (%#)", (kind, createCell) => {
  expect(detectKind("c3", createCell)).toBe(kind);
});

test.each([
  ["SSN", "national-id", (i) => 900120000 + i],
  ["マイナンバー", "national-id", (i) => 123456780000 + i],
  ["phoneNumber", "phone", (i) => 2025550100 + i],
  ["電話番号", "phone", (i) => 9012340000 + i],
  ["credit_card", "account", (i) => 4111111111110000 + i],
  ["ip", "network", (i) => 3221225984 + i],
  ["address_line_1", "address", createWord],
  ["username", "user-name", createWord],
  ["Last Name", "name-part", createWord],
  ["customerName", "name", createWord],
  ["氏名", "name", createWord],
  ["name", "name", (i) => `${createWord(i)} ${createWord(i + 9)}`],
  ["name", "name", (i) => `Person ${i}`],
  ["patient_id", "person-id", (i) => i],
  ["会員番号", "person-id", (i) => i],
])("the header %s marks %s", (header, kind, createCell) => {
  expect(detectKind(header, createCell)).toBe(kind);
});

test.each([
  ["city", (i) => pick("San Jose|St. Paul|Jackson|Paris|Victor Harbor|Fort Lee", i)],
  ["c3", (i) => pick("山口市|宮崎市|石川県|中野区|上田市|松本市", i)],
  ["product_name", (i) => `${createWord(i)} Table`],
  ["name", (i) => createWord(i).toUpperCase()],
  ["job title", (i) => `${createWord(i)} Engineer`],
  ["subject", (i) => `${createWord(i)} History`],
  ["phone", (i) => pick("iPhone 15|Pixel 8|none", i)],
  ["email", (i) => pick("yes|no", i)],
  ["address", (i) => pick("U|R", i)],
  ["mobile", (i) => 1000 * i],
  ["social_security", (i) => 12000 + 31 * i],
  ["customer number", (i) => i],
  ["app_version", (i) => `10.0.2.${i}`],
  ["salary band", (i) => `${10000 + i}-${20000 + i}`],
  ["day", (i) => `0${1 + (i % 9)}-02-2024 1${i % 10}`],
  ["milliseconds", (i) => 2700000000000 + 86400000 * i],
  ["drive", (i) => pick("4 Wheel Drive|2 Wheel Drive", i)],
])("%s is an ordinary feature (%#)", (header, createCell) => {
  expect(detectKind(header, createCell)).toBeUndefined();
});

const createRows = (createFields) =>
  Array.from({ length: 400 }, (_, row) => ({
    ...createFields(row % 100, row),
    x: row / 7,
    y: row,
  }));
const personCodes = Int32Array.from({ length: 400 }, (_, row) => row % 100);

test("records lose their personal columns, and each person becomes a group", () => {
  const rows = createRows((person) => ({
    email: `u${person}@example.com`,
    ssn: 900120000 + person,
  }));
  const warnings = [];
  const data = fromRows(rows, { target: "y", onWarning: (warning) => warnings.push(warning) });
  expect(data.features.map(({ name }) => name)).toEqual(["x"]);
  expect(data.groups).toEqual(personCodes);
  expect(warnings.map(({ column }) => column)).toEqual(["email", "ssn"]);
  expect(JSON.stringify([data, warnings])).not.toMatch(/example\.com|90012/);
});

test.each([
  [
    "first and last names are one key",
    (person) => ({
      first_name: createWord(person % 10),
      last_name: createWord(Math.floor(person / 10)),
    }),
  ],
  [
    "a crossed key merges no people",
    (person, row) => ({ patient_id: person, doctor_name: createWord(row % 37) }),
  ],
  [
    "a unique key hides no repeats",
    (person, row) => ({ username: `u${person}`, phone: 2025550000 + row }),
  ],
])("%s", (_, createFields) => {
  expect(fromRows(createRows(createFields), { target: "y" }).groups).toEqual(personCodes);
});

test("rows with a missing value or a placeholder belong to no person", () => {
  const rows = createRows((person) => ({
    email: person < 30 ? "unknown" : person < 40 ? null : `u${person}@example.com`,
  }));
  expect(new Set(fromRows(rows, { target: "y" }).groups).size).toBe(60 + 40 * 4);
});

test("keep makes a personal column a marked feature, and given groups take precedence", () => {
  const rows = createRows((person) => ({ email: `u${person}@example.com`, site: person % 5 }));
  const kept = fromRows(rows, { target: "y", keep: ["email"] });
  expect([kept.features[0].personal, kept.groups]).toEqual([true, null]);
  expect(new Set(fromRows(rows, { target: "y", groups: "site" }).groups).size).toBe(5);
});

test("an ignored personal field groups the rows, unless it is also in keep", () => {
  const rows = createRows((person) => ({ email: `u${person}@example.com`, extra: { person } }));
  const options = { target: "y", ignore: ["email", "extra"] };
  const warnings = [];
  const data = fromRows(rows, { ...options, onWarning: ({ message }) => warnings.push(message) });
  expect(data.features.map(({ name }) => name)).toEqual(["x"]);
  expect(data.groups).toEqual(personCodes);
  expect(warnings).toEqual([expect.stringContaining("in 100 groups")]);
  expect(fromRows(rows, { ...options, keep: ["email"] }).groups).toBeNull();
});
