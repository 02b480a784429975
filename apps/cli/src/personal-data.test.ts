import { readFileSync } from "node:fs";
import { join } from "node:path";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { sandbox } from "../test/sandbox.ts";

/** 100 people of four rows each. A person's effect, of variance 9, is unpredictable for new people. */
function createPeopleCsv() {
  const random = randomStream("people");
  const lines = ["name,email,ssn,電話番号,city,height,y"];
  for (let person = 0; person < 100; person++) {
    const height = 170 + 10 * randomNormal(random);
    const effect = 3 * randomNormal(random);
    const suffix = String(person).padStart(3, "0");
    const identity = `Mary Zq${suffix},zq${suffix}@example.com,900-12-0${suffix},09012340${suffix}`;
    for (let visit = 0; visit < 4; visit++) {
      const y = effect + randomNormal(random) / 10;
      lines.push(`${identity},${["Oslo", "Lima"][visit % 2]},${height},${y}`);
    }
  }
  return `${lines.join("\n")}\n`;
}

const personalCell = /zq\d|900-12-|9012340/i;
const createSandbox = () => sandbox({ "people.csv": createPeopleCsv() });

test("no file or message holds personal data, and the error is that of new people", async () => {
  const box = createSandbox();
  const trained = await box.json("train people.csv --n-estimators 30 --out m --html m.html");
  const exported = await box.json("export m --onnx m.onnx");
  expect(trained.features.map(({ name }) => name)).toEqual(["city", "height"]);
  expect(trained.outOfBag.error).toBeGreaterThan(6);
  const storedValues = { categories: ["city"], numbers: ["height", "y"], personal: [] };
  expect([trained.storedValues, exported.storedValues]).toEqual([storedValues, storedValues]);
  expect(JSON.stringify([trained, exported])).not.toMatch(personalCell);
  for (const name of ["m", "m.html", "m.onnx"])
    expect(readFileSync(join(box.folder, name), "latin1")).not.toMatch(personalCell);
});

test("a diagnosis quotes no cell of a column that is kept, grouped by or broken down by", async () => {
  const flags = "--keep name --groups 電話番号 --by email --no-other-learners --max-fits 12";
  const diagnosis = await createSandbox().json(`diagnose people.csv --n-estimators 10 ${flags}`);
  expect(diagnosis.by.values[1].text).toBe("#5");
  expect(JSON.stringify(diagnosis)).not.toMatch(personalCell);
});

test("saving a kept personal column is reported, and its unseen values are not quoted", async () => {
  const box = sandbox({
    "people.csv": createPeopleCsv(),
    "new.csv": "email,city,height\nzq999@example.com,Oslo,170\n",
  });
  const { stderr } = await box.run("train people.csv --keep email --n-estimators 5 --out m");
  expect(stderr).toContain('Personal data is among them: "email"');
  const { warnings } = await box.json("predict m new.csv");
  expect(warnings).toContainEqual(expect.objectContaining({ code: "unseen-category" }));
  expect(JSON.stringify(warnings)).not.toMatch(personalCell);
});

test("ignored personal columns still group the rows", async () => {
  const flags = "--ignore name,email,ssn,電話番号 --n-estimators 30";
  const { features, outOfBag } = await createSandbox().json(`train people.csv ${flags}`);
  expect(features.map(({ name }) => name)).toEqual(["city", "height"]);
  expect(outOfBag.error).toBeGreaterThan(6);
});

test.each([
  ["a title", (csv) => `Prepared for Mary Zq001\n\n${csv}`, "Skipped line 1 above"],
  ["a footer", (csv) => `${csv}\nzq001@example.com withdrew\n`, "Skipped line 403 below"],
  ["a first data row", (csv) => csv.slice(csv.indexOf("\n") + 1), "Read line 1 as data"],
])("the warning about %s does not quote it", async (_, editCsv, expectedMessage) => {
  const box = sandbox({ "people.csv": editCsv(createPeopleCsv()) });
  const { stderr } = await box.run("train people.csv --n-estimators 5 --html m.html");
  expect(stderr).toContain(expectedMessage);
  expect(stderr + box.read("m.html")).not.toMatch(personalCell);
});
