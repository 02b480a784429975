import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { diagnose } from "@bagwood/diagnosis";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import {
  comparisonReport,
  correlationReport,
  diagnosisReport,
  modelReport,
  sweepReport,
  treeSvg,
} from "../../src/index.ts";
import {
  comparison,
  dateTable,
  depthSweep,
  diagnosis,
  hostile,
  hostileTable,
  inspect,
  law,
  manyClassTable,
  rareClassTable,
  seriesTable,
  wideTable,
} from "../results.ts";

const folder = await mkdtemp(join(tmpdir(), "bagwood-report-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH ?? "/usr/bin/chromium",
});
afterAll(async () => {
  await browser.close();
  await rm(folder, { recursive: true });
});

/** Opens a file. The test fails on any other request, console message, exception or dialog. */
async function open(name: string, content: string) {
  await writeFile(join(folder, name), content);
  const url = pathToFileURL(join(folder, name)).href;
  const page = await browser.newPage({ offline: true });
  const events: string[] = [];
  page.on("request", (request) => events.push(request.url()));
  page.on("console", (message) => events.push(message.text()));
  page.on("pageerror", (error) => events.push(error.message));
  page.on("dialog", (dialog) => events.push(dialog.message()) && dialog.dismiss());
  onTestFinished(async () => {
    await page.close();
    expect(events).toEqual([url]);
  });
  await page.goto(url);
  return page;
}

/** Runs in the page: whatever spills off it, and labels that are cut off or print over each other. */
function layoutFaults(): string[] {
  const faults =
    document.documentElement.scrollWidth > innerWidth ? ["The page scrolls sideways."] : [];
  for (const svg of document.querySelectorAll("svg")) {
    const frame = svg.getBoundingClientRect();
    if (frame.width === 0) continue;
    const labels = [...svg.querySelectorAll("text")].map((text) => ({
      text: text.textContent,
      box: text.getBoundingClientRect(),
    }));
    for (const [index, { text, box }] of labels.entries()) {
      const spill = Math.max(
        frame.left - box.left,
        box.right - frame.right,
        frame.top - box.top,
        box.bottom - frame.bottom,
      );
      if (spill > 2) faults.push(`"${text}" is cut off.`);
      for (const other of labels.slice(0, index)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > 1 && down > 4) faults.push(`"${text}" overlaps "${other.text}".`);
      }
    }
  }
  return faults;
}

const quick = { nEstimators: 10 };
const reports = [
  ["a small diagnosis", diagnosisReport, () => diagnosis],
  ["a wide diagnosis", diagnosisReport, () => diagnose(wideTable, quick)],
  ["a many-class diagnosis", diagnosisReport, () => diagnose(manyClassTable, quick)],
  [
    "a diagnosis over time",
    diagnosisReport,
    () => diagnose(seriesTable, { ...quick, time: "day" }),
  ],
  ["a comparison", comparisonReport, () => comparison],
  ["a sweep", sweepReport, () => depthSweep],
  ["a correlation", correlationReport, () => law],
  ["a small model", modelReport, () => inspect(hostileTable)],
  ["a wide model", modelReport, () => inspect(wideTable)],
  ["a model of a date", modelReport, () => inspect(dateTable)],
  ["a model of a rare class", modelReport, () => inspect(rareClassTable)],
  ["a many-class model", modelReport, () => inspect(manyClassTable)],
] as const;

test.each(reports)(
  "the report of %s stands alone, and fits a phone and a desktop",
  async (_, write, compute) => {
    const result = await compute();
    for (const language of ["en", "ja"]) {
      const page = await open(`${language}.html`, write(result, { language, source: hostile }));
      expect(await page.locator("header").innerText()).toContain(hostile);
      expect(await page.locator("script, img").count()).toBe(0);
      for (const width of [360, 1200]) {
        await page.setViewportSize({ width, height: 800 });
        expect(await page.locator("svg:visible").count()).toBe(
          await page.locator("figure").count(),
        );
        expect(await page.evaluate(layoutFaults), `${language} at ${width}`).toEqual([]);
      }
    }
  },
);

test("a column named as a script shows as text, in tables and in figures", async () => {
  const page = await open("hostile.html", diagnosisReport(diagnosis));
  expect(await page.locator("tbody th").allInnerTexts()).toContain(hostile);
  // The importances name it as a column, and a picture of the predictions as a class.
  expect(await page.locator("svg:visible text", { hasText: hostile }).count()).toBe(2);
});

test("a report turns dark with the reader's screen, but never on paper", async () => {
  const page = await open("colours.html", diagnosisReport(diagnosis));
  const brightness = (selector: string, property: string) =>
    page
      .locator(selector)
      .first()
      .evaluate(
        (element, name) => Number(getComputedStyle(element).getPropertyValue(name).match(/\d+/)),
        property,
      );
  const isDark = async () =>
    (await brightness("svg:visible text", "fill")) > (await brightness("html", "background-color"));
  expect(await isDark()).toBe(false);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await isDark()).toBe(true);
  await page.emulateMedia({ colorScheme: "dark", media: "print" });
  expect(await isDark()).toBe(false);
});

test("a tree's file is well-formed SVG, whatever its names hold", async () => {
  const { tree } = await inspect(hostileTable);
  const page = await open("tree.svg", treeSvg(tree));
  expect(await page.evaluate(() => document.documentElement instanceof SVGSVGElement)).toBe(true);
  expect(await page.locator("parsererror, script, img").count()).toBe(0);
  expect(await page.locator("circle").count()).toBe(tree.length);
  expect(await page.locator("text", { hasText: hostile }).count()).toBeGreaterThan(0);
  expect(await page.evaluate(layoutFaults)).toEqual([]);
});
