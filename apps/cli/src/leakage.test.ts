import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { expect, test } from "vitest";
import { sandbox } from "../test/sandbox.ts";

const quick = "--target y --n-estimators 40 --threads 1";
const getCodes = ({ warnings }) => warnings.map(({ code }) => code);

function createCsv(header, rowCount, createRow) {
  const random = randomStream(header);
  const rows = Array.from({ length: rowCount }, (_, row) =>
    createRow(row, () => randomNormal(random)),
  );
  return [header, ...rows].join("\n");
}

/** 60 shops of 12 rows, each with an effect of variance 12, and noise of variance 1. */
function createShopCsv(firstCode) {
  return createCsv("shop,x,y", 720, (row, drawNormal) => {
    const shop = firstCode + 2 * (row % 60);
    const x = drawNormal();
    return [shop, x, x + Math.sqrt(12) * randomNormal(randomStream(`shop/${shop}`)) + drawNormal()];
  });
}

test.each(["train", "diagnose --no-other-learners"])(
  "%s stores the warning of unseen entities, which inspect shows and predict applies",
  async (command) => {
    const box = sandbox({ "known.csv": createShopCsv(1000), "new.csv": createShopCsv(1001) });
    const { warnings } = await box.json(`${command} known.csv ${quick} --out m`);
    const { seen, unseen } = warnings.find(({ code }) => code === "unseen-values");
    const { error } = await box.json("evaluate m new.csv");
    expect(seen.value).toBeLessThan(error / 2);
    expect(Math.abs(Math.log(unseen.value / error))).toBeLessThan(Math.log(2));
    expect(getCodes(await box.json("inspect m"))).toContain("unseen-values");
    expect(getCodes(await box.json("predict m known.csv --interval"))).toEqual([]);
    expect(getCodes(await box.json("predict m new.csv --interval"))).toContain("unseen-entities");
  },
);

test("train checks entities that span classes under balanced sampling", async () => {
  const csv = createCsv("shop,x,y", 720, (row, drawNormal) => {
    const effect = 3 * randomNormal(randomStream(`shop/${row % 60}`));
    return [row % 60, drawNormal(), effect + drawNormal() > 0 ? "yes" : "no"];
  });
  const trained = await sandbox({ "t.csv": csv }).json(`train t.csv ${quick} --sampling balanced`);
  expect(getCodes(trained)).toContain("unseen-values");
});

test("predict warns of later dates unless validation respected time", async () => {
  const createDatedCsv = (firstDay) =>
    createCsv("day,x,y", 100, (row, drawNormal) => [
      new Date(Date.UTC(2024, 0, firstDay + row)).toISOString().slice(0, 10),
      drawNormal(),
      row / 20 + drawNormal(),
    ]);
  const box = sandbox({ "past.csv": createDatedCsv(1), "future.csv": createDatedCsv(101) });
  await box.output(`train past.csv ${quick} --out shuffled`);
  await box.output(`train past.csv ${quick} --time day --out timed`);
  expect(getCodes(await box.json("predict shuffled future.csv"))).toContain("later-times");
  expect(getCodes(await box.json("predict shuffled past.csv"))).toEqual([]);
  expect(getCodes(await box.json("predict timed future.csv"))).not.toContain("later-times");
});

test("diagnose saves no model after the verdict leak, and train stores the warning", async () => {
  const csv = createCsv("x,copy,y", 200, (_, drawNormal) => {
    const x = drawNormal();
    const y = x + drawNormal();
    return [x, 2 * y, y];
  });
  const box = sandbox({ "t.csv": csv });
  const { status, stderr } = await box.run(`diagnose t.csv ${quick} --out m`);
  expect(status).toBe(2);
  expect(stderr).toMatch(/not saved.*--ignore copy/);
  expect((await box.run("inspect m")).status).toBe(2);
  await box.output(`train t.csv ${quick} --out m`);
  expect(getCodes(await box.json("inspect m"))).toContain("leak");
});

test("evaluate on the training file gives the validation error", async () => {
  const box = sandbox({ "t.csv": createShopCsv(1000) });
  const { outOfBag } = await box.json(`train t.csv ${quick} --out m`);
  const evaluated = await box.json("evaluate m t.csv");
  expect(evaluated.trainingRows).toEqual({ fraction: 1, validationError: outOfBag.error });
  expect(getCodes(evaluated)).toContain("training-rows");
});
