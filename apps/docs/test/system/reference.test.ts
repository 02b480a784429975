import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folder, useSite } from "../site.ts";

const site = useSite();

test("every property in the reference has a description", () => {
  const rows = readdirSync(`${folder}/reference`).flatMap((file) => {
    const html = readFileSync(`${folder}/reference/${file}`, "utf8");
    const found = html.matchAll(/<td data-column="(?:Property|Name)".*?<\/tr>/gs);
    return Array.from(found, ([row]) => ({ file, row }));
  });
  const bare = rows
    .filter(({ row }) => !/data-column="Description">(?!<\/td>|<strong>Default)/.test(row))
    .map(({ file, row }) => `${file}: ${row.match(/<code>(.*?)<\/code>/)![1]}`);
  expect(rows.length).toBeGreaterThan(500);
  expect(bare).toEqual([]);
});

test.each([
  ["decomposition", "loss"],
  ["decomposition", "method"],
  ["bootstrap", "resamples"],
  ["core", "task"],
])("on a phone, %s's %s is described across the whole width", async (name, property) => {
  const viewport = { width: 360, height: 740 };
  const page = await site.open(`reference/${name}.html`, { viewport });
  const description = page.locator(`tr:has(#property-${property}) [data-column=Description]`);
  expect(await description.innerText()).toMatch(/\w+ \w+ \w+/);
  const { x, width } = (await description.boundingBox())!;
  expect(width).toBeGreaterThan(300);
  expect(x + width).toBeLessThan(viewport.width);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
});

test("the outline lists a package's functions", async () => {
  const page = await site.open("reference/decomposition.html");
  await page.locator(".VPDocAsideOutline").getByRole("link", { name: "sweep()" }).click();
  expect(new URL(page.url()).hash).toBe("#sweep");
});
