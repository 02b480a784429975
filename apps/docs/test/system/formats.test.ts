import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { upload, useSite } from "../site.ts";

const site = useSite();
const fixtures = new URL("../../../../packages/read/test/fixtures/", import.meta.url);

test("every parser loads in a browser, and the read is described in the page's language", async () => {
  const page = await site.open("ja/diagnose.html");
  for (const [name, said] of [
    ["openpyxl-shifts-formats.xlsx", "12 行 × 7 列（Excel ブック"],
    ["polars-shifts.parquet", "12 行 × 7 列（Parquet"],
    ["pandas-shifts.csv.gz", "12 行 × 7 列（gzip、セミコロン区切り"],
    ["pandas.feather", "Feather（Arrow）形式です"],
  ] as const) {
    await upload(page, name, readFileSync(new URL(name, fixtures)));
    await page.getByText(said).waitFor();
    expect(await page.locator(".source b").innerText()).toBe(name);
  }
});
