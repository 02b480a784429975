import { load } from "@bagwood/ensemble";
import { expect, test } from "vitest";
import { roleNames } from "../../.vitepress/theme/diagnose/roles.ts";
import { commandFolder, skipOthers, unfold } from "../diagnosing.ts";
import { button, download, field, upload, useSite, verdictOf } from "../site.ts";

const site = useSite();

/** The columns that take each role. Read as numbers, those of codes would lose their meaning. */
const holders: Record<(typeof fitted)[number], string[]> = {
  ignore: ["noise"],
  keep: ["ticket_id"],
  categorical: ["section", "opens"],
  calendar: ["day"],
  time: ["day"],
  groups: ["ward"],
  weights: ["weight"],
};

function row(i: number): string {
  const section = ["1.1", "1.10", "1.2"][i % 3];
  const day = new Date(Date.UTC(2024, 0, 1 + i)).toJSON().slice(0, 10);
  const dose = i % 11 === 0 ? "-999,9" : i % 5 === 0 ? "9" : `${i % 13},5`;
  const y = (section === "1.10" ? 20 : 0) + (i % 13) + (i % 2);
  const cells = [section, i % 2 ? "09:00" : "13:30", day, `2.${1 + (i % 20)}`, 1 + (i % 3)];
  return [...cells, 5000 + 3 * i, (i * 7) % 10, dose, y].join(";");
}

const rows = Array.from({ length: 120 }, (_, i) => row(i));
const csv = `section;opens;day;ward;weight;ticket_id;noise;dose;y\n${rows.join("\n")}\n`;

const fitted = roleNames.filter((role) => role !== "predicted");

test.each(fitted)("the site and the command agree on a column's role: %s", async (role) => {
  const { bagwood, read, write } = commandFolder();
  write("clinic.csv", csv);

  const page = await site.open("diagnose.html");
  await upload(page, "clinic.csv", csv);
  await unfold(page, "Read options");
  await page.getByLabel("Missing values").fill("-999,9");
  await page.keyboard.press("Enter");
  await unfold(page, "Columns");
  for (const name of holders[role]) await page.getByLabel(`Use of ${name}`).selectOption(role);
  await unfold(page, "Model settings");
  await field(page, "Trees").fill("30");
  await skipOthers(page);
  await button(page, "Diagnose").click();
  await verdictOf(page);
  const { bytes } = await download(page, "Download the model");
  write("site.bagwood", bytes);

  const flags = [`--${role}`, holders[role].join(), "--missing=-999\\,9", "--n-estimators=30"];
  bagwood("train", "clinic.csv", ...flags, "--out=command.bagwood");
  const [ofSite, ofCommand] = [bytes, read("command.bagwood")].map((file) => load(file));
  expect(ofSite!.features).toEqual(ofCommand!.features);
  expect(ofSite!.outOfBag!.error).toBe(ofCommand!.outOfBag!.error);
  const predicted = bagwood("predict", "site.bagwood", "clinic.csv");
  expect(predicted.predictions).toHaveLength(rows.length);
  expect(predicted.predictions).toEqual(
    bagwood("predict", "command.bagwood", "clinic.csv").predictions,
  );
});
