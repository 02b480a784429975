import { defineLearner } from "@bagwood/core";
import { describe, expect, test } from "vitest";
import { cellsOf, read, utc } from "../test/helpers.ts";
import { readHeldOut, toDataset } from "./index.ts";

const schemaOf = async (text, options) => toDataset(await read(text), options).dataset;

describe("reading by a model's features", () => {
  test("matches columns by name, and names one that is absent", async () => {
    const data = await schemaOf("u,v,y\n1,9,a\n2,9,a\n3,9,b\n4,9,b\n");
    const stump = defineLearner({
      name: "stump",
      fit:
        () =>
        ([u]) =>
          u < 2.5 ? [1, 0] : [0, 1],
    });
    const model = await stump.fit(data);
    const { features } = model;
    expect(model.predict((await read("v,u\n9,1\n9,4\n", { features })).table)).toEqual(["a", "b"]);
    await expect(read("v,w\n9,1\n", { features })).rejects.toThrow('There is no column "u"');
  });

  test("infers nothing again, and passes over other columns", async () => {
    const { features } = await schemaOf(
      "code,day,size,ok,n,y\nA,25/03/2024,1,true,1,1\nB,26/03/2024,2,false,2,2\n007,01/04/2024,3,true,1,3\n",
      { categorical: ["n"] },
    );
    const input =
      "Export\n\nN,other, OK ,Size,Day,Code\n2.0,1,FALSE,,03/04/2024,007\n3,x,,NA,2024-05-06,7\n";
    expect((await read(input, { features })).cells).toEqual({
      code: ["007", "7"],
      day: [utc("2024-04-03"), utc("2024-05-06")],
      size: [null, null],
      ok: [false, null],
      n: [2, 3],
    });
  });

  test.each([
    [{}, "x\nbig\n", '"big" in line 2, but the model needs finite numbers'],
    [{}, "x\n2024-01-02\n", "needs finite numbers"],
    [{}, 'x\n"1,234"\n', "--decimal"],
    [{ dateFormat: "iso" }, "x\n03/04/2024\n", "--date-order"],
    [{ dateFormat: "dmy" }, "x\n03/25/2024\n", '"03/25/2024" in line 2'],
    [{ dateFormat: "dmy" }, "x\n45355\n", "needs dates"],
  ])("refuses what does not fit %j: %j", (feature, input, message) =>
    expect(read(input, { features: [{ name: "x", type: "numeric", ...feature }] })).rejects.toThrow(
      message,
    ),
  );

  test("points out a marker that training may have been told of", async () => {
    const features = [{ name: "x", type: "numeric" }];
    expect((await read("x\n1\n-200\n2\n-200\n", { features })).said).toContain("--missing=-200");
  });

  test("keeps words such as None in a column that has no categories yet", async () => {
    const features = [{ name: "name", type: "categorical", levels: [] }];
    const { cells } = await read("name,x\nNat,1\nNone,2\n,3\n", { features });
    expect(cells.name).toEqual(["Nat", "None", null]);
  });

  test("keeps a row in which everything is missing", async () => {
    const features = [{ name: "x", type: "numeric" }];
    expect((await read("x,z\n1,2\n,\n\n3,4\n", { features })).cells.x).toEqual([1, null, 3]);
    expect((await read("x\n1\n\n3\n", { features })).cells.x).toEqual([1, null, 3]);
    expect((await read("x,z\n-,-\n3,4\n", { features })).cells.x).toEqual([null, 3]);
  });
});

test("a held-out file has the model's labels, and no row without one", async () => {
  const model = await schemaOf("x,y\n1,0\n2,1\n");
  const { table, warnings } = await readHeldOut("Y,x\n1.0,5\nNA,6\n0.0,7\n2,8\n", model);
  expect(cellsOf(table)).toEqual({ x: [5, 7, 8], y: [1, 0, 2] });
  expect(warnings).toMatchObject([{ code: "missing-target", value: 1 }]);
  await expect(readHeldOut("x\n1\n", model)).rejects.toThrow('no column "y"');
});

test("a column cannot be asked for twice", async () => {
  const feature = { name: "x", type: "numeric" };
  await expect(read("x\n$5\n$7\n", { features: [feature, feature] })).rejects.toMatchObject({
    code: "invalid-option",
    message: expect.stringContaining('"x" is asked for twice'),
  });
});

describe("the markers given in training", () => {
  const training = "x,code,at,y\n1,7,08:00,1\n2,8,09:00,2\n3,9,10:00,4\n4,9,11:00,k.A.\n";
  const trained = async () =>
    toDataset(await read(training, { missing: ["k.A.", "-200.0", 0] }), { categorical: ["code"] })
      .dataset;

  test("hold in later files, beside new ones, but only for the model's columns", async () => {
    const features = [
      ...(await trained()).features,
      { name: "id", type: "categorical", levels: [] },
    ];
    const input = "x,code,at,id\nk.A.,-200,0,0\n-200,k.A.,00:00,-200\nlost,7,k.A.,5\n";
    expect((await read(input, { features, missing: ["lost"] })).cells).toEqual({
      x: [null, null, null],
      code: [null, null, 7],
      at: [null, 0, null],
      id: ["0", "-200", "5"],
    });
  });

  test("hold for a held-out target", async () => {
    const input = "x,code,at,y\n1,7,08:00,-200\n2,7,08:00,5\n";
    expect(cellsOf((await readHeldOut(input, await trained())).table).y).toEqual([5]);
  });

  test("hold in records and tables, though not for midnight", async () => {
    const fit = () => (row) => row.filter(Number.isNaN).length;
    const model = await defineLearner({ name: "gaps", fit }).fit(await trained());
    expect(model.predict([{ x: -200, code: "k.A.", at: 0 }])).toEqual([2]);
    const { table } = await read("x,code,at\n-200,7,00:00\n");
    expect(model.predict(table)).toEqual([1]);
  });
});

test.each([
  ["5%", "7%", []],
  ["5%", "NA", []],
  ["5%", "0.07", ["unit-changed"]],
  ["€5", "7", []],
  ["€5", "$7", ["unit-changed"]],
  ["5", "$7", ["unit-removed"]],
])(
  "with no record of a notation, after training on %s, %s warns of %j",
  async (before, after, codes) => {
    const schema = await schemaOf(`x,y\n${before},1\n${before},2\n`);
    const features = schema.features.map(({ notation, ...feature }) => feature);
    const { warnings } = await read(`x,n\n${after},1\n`, { features });
    expect(warnings.map(({ code }) => code)).toEqual(codes);
  },
);

test("a step that was left out on the way to a dataset is named", async () => {
  const learner = defineLearner({ name: "zero", fit: () => () => 0 });
  const result = await read("x,y\n1,2\n3,4\n");
  await expect(read("data/houses.csv")).rejects.toThrow("contents, not its path");
  await expect(learner.fit(result)).rejects.toThrow("toDataset(read).dataset");
  await expect(learner.fit(toDataset(result))).rejects.toThrow("its dataset field");
});

test("rows keep the file's numbers after a blank row and a missing target", async () => {
  const model = {
    task: "regression",
    target: "y",
    features: [{ name: "x", type: "numeric" }],
    classes: [],
  };
  const { table } = await readHeldOut("x,y\n1,10\n\n2,20\n3,\n4,40\n", model);
  expect([...table.rowNumbers]).toEqual([1, 3, 5]);
});
