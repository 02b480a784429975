import { expect, test } from "vitest";
import { read } from "../../test/helpers.ts";
import { asFlag, pickColumn, toDataset } from "../index.ts";

async function prepare(text, options = {}) {
  const result = toDataset(await read(text), { spellOption: asFlag, ...options });
  const features = result.dataset.features.map(({ name }) => name);
  return { ...result, features, said: result.warnings.map(({ message }) => message).join("\n") };
}
const generate = (header, row) =>
  `${header}\n${Array.from({ length: 40 }, (_, i) => row(i)).join("\n")}`;

test("the target is the last column with values and no other part, and is announced", async () => {
  const { dataset, said } = await prepare("x,y,w,note,gap\n1,2,1,a,\n2,3,2,b,\n", {
    weights: "W",
    ignore: [" Note "],
  });
  expect([dataset.target, [...dataset.weights]]).toEqual(["y", [1, 2]]);
  expect(said).toContain('The target is "y"');
  expect(said).toContain('Left out "gap"');
});

test("a name that fits two columns, or none, is refused", async () => {
  const text = "Unit,UNIT,price\n1,2,3\n";
  expect((await prepare(text, { target: "UNIT" })).dataset.target).toBe("UNIT");
  await expect(prepare(text, { target: "unit" })).rejects.toThrow('any of "Unit", "UNIT"');
  await expect(prepare(text, { ignore: ["prise"] })).rejects.toThrow('Did you mean "price"');
});

test.each([
  ["1,2,1", {}, "classification"],
  ["1,2,3", {}, "regression"],
  ["0,0,0", {}, "regression"],
  ["0,1,0", { task: "regression" }, "regression"],
  ["1,2,3", { categorical: ["y"] }, "classification"],
])("a target of %s with %j means %s", async (targets, options, task) => {
  const text = `x,y\n5,${targets.replaceAll(",", "\n5,")}`;
  expect((await prepare(text, options)).dataset.task).toBe(task);
});

test("rows without a target go, and with them the categories that only they held", async () => {
  const { dataset, rows, said } = await prepare("c,y\na,1\nb,\nc,2\nb,NA\n");
  expect([[...rows], dataset.features[0].levels, [...dataset.columns[0]]]).toEqual([
    [0, 2],
    ["a", "c"],
    [0, 1],
  ]);
  expect(said).toContain("Dropped 2 rows");
  await expect(prepare("x,y\n1,\n", { target: "y" })).rejects.toThrow("missing in every row");
  await expect(prepare("x,g,y\n1,a,\n2,,3\n", { groups: "g" })).rejects.toThrow("data row 2");
});

test("identifiers and free text are left out unless they are kept or given a part", async () => {
  const text = generate(
    "n,batchId,tag,remark,paid,grid,y",
    (i) => `${i + 1},${i >> 1},T${i},seen on day ${i},${i * 3},${i % 4},${i % 3}`,
  );
  const { features, warnings } = await prepare(text, { target: "y" });
  expect(features).toEqual(["paid", "grid"]);
  expect(warnings.map(({ code, message }) => [code, message.includes("--groups")])).toEqual([
    ["identifier", false],
    ["identifier", true],
    ["identifier", false],
    ["free-text", false],
  ]);
  const chosen = await prepare(text, { groups: "batchid", time: "N", keep: ["tag"] });
  expect([chosen.features, chosen.time]).toEqual([["n", "tag", "paid", "grid"], "n"]);
  expect(new Set(chosen.dataset.groups).size).toBe(20);
  await expect(prepare(generate("tag,y", (i) => `T${i},1`))).rejects.toThrow("--keep tag");
  expect((await prepare(generate("x,y", (i) => `${i},${i % 3}`))).features).toEqual(["x"]);
});

test("a problem stops only those who use its column as numbers", async () => {
  const text = "a,b,y\n1,1,1\n2,two,2\n3,3,3\n";
  await expect(prepare(text)).rejects.toThrow('"two" in line 3');
  expect(await prepare(text, { target: "y", ignore: ["b"] })).toMatchObject({
    features: ["a"],
    said: "",
  });
  expect((await prepare(text, { target: "y", categorical: ["b"] })).said).toBe("");
  const result = await read(text);
  expect([...pickColumn(result, "A").values]).toEqual([1, 2, 3]);
  expect(() => pickColumn(result, "b")).toThrow('"two" in line 3');
});

test("a logger's marker is pointed out, and an ordinary extreme is not", async () => {
  const text = generate(
    "a,b,c,y",
    (i) => `${i % 9 ? i : -999},${i % 9 ? i : 9999},${(i % 5) * 50 - 100},1`,
  );
  const { warnings } = await prepare(text, { target: "y" });
  expect(warnings.map(({ value }) => value)).toEqual([-999, 9999]);
  expect(warnings[0].message).toContain("--missing=-999");
});

test("categories that differ only in letter case are pointed out", async () => {
  expect((await prepare("x,y\n1,yes\n2,no\n3,Yes\n")).said).toContain('both "Yes" and "yes"');
});

test("a table from elsewhere is taken too, and left as it was", () => {
  const column = (name, ...values) => ({
    name,
    type: "numeric",
    values: Float64Array.from(values),
  });
  const table = { rowCount: 3, columns: [column("x", 1, 2, 3), column("y", 0, NaN, 1)] };
  const before = structuredClone(table);
  expect(toDataset(table).dataset).toMatchObject({ rowCount: 2, classes: [0, 1] });
  expect(table).toEqual(before);
  expect(() => toDataset([{ x: 1 }])).toThrow("must be a table");
});

test("more than 1,000 classes are refused", async () => {
  const classes = (count) =>
    `x,y\n${Array.from({ length: count }, (_, i) => `1,c${i}\n`).join("")}`;
  expect((await prepare(classes(1000))).dataset.classes).toHaveLength(1000);
  await expect(prepare(classes(1001))).rejects.toThrow("1,001 classes, but the limit is 1,000");
});
