import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test, vi } from "vitest";
import { nudge, picture, readings, settled } from "../figures.ts";
import { accessibilityFindings, useSite } from "../site.ts";

const site = useSite();
const cli = fileURLToPath(new URL("../../../cli/dist/main.js", import.meta.url));

const pages = {
  index: ["fans"],
  "lessons/bagging": ["bags", "identity", "boundary"],
  "lessons/decomposition": ["fan"],
  "lessons/ideal-aggregate": ["ideal"],
  "lessons/correlation": ["law", "features"],
  "lessons/out-of-bag": ["left-out", "out-of-bag"],
  "lessons/voting": ["votes", "majority", "split", "stumps"],
  "lessons/depth-and-data": ["depth", "size"],
  "lessons/lowering-bias": ["stages", "rounds"],
};

// The positions of the readings that only the figure shows, such as 1/e or an error on new rows.
const notInProgram = { bags: [3], law: [3], "left-out": [1, 2], majority: [0, 1], votes: [2] };
const notInCommand = {
  bags: [0, 1, 3],
  fan: [4, 5],
  "out-of-bag": [1, 2],
  rounds: [4, 5, 6, 7],
  stages: [4, 6],
  votes: [2],
};

/** Node and Chromium may round Math.exp and Math.sin differently in the last place. */
function missing(shown: number[], printed: number[]): number[] {
  return shown.flatMap((value, index) =>
    printed.some((number) => Math.abs(number - value) <= 1e-9 * Math.abs(value)) ? [] : index,
  );
}

/** The numbers that a program prints, before it rounds them. */
async function printedByProgram(name: string): Promise<number[]> {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const round = vi.spyOn(Number.prototype, "toFixed");
  await import(`../../lessons/code/${name}.mjs`);
  const numbers = round.mock.contexts.map(Number);
  log.mockRestore();
  round.mockRestore();
  return numbers;
}

async function printedByCommand(command: string): Promise<number[]> {
  const args = [cli, ...command.split(" ").slice(1), "--json", "--threads", "1"];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  return stdout.match(/-?\d+\.\d+(e-?\d+)?/g)!.map(Number);
}

test.each(Object.entries(pages))(
  "%s: every control redraws its figure, and the code and the command give its numbers",
  async (path, names) => {
    const page = await site.open(`${path}.html`);
    await settled(page);
    expect(await page.locator(".live-figure").count()).toBe(names.length);
    expect(await page.locator("h1").count()).toBe(1);
    expect(await accessibilityFindings(page)).toEqual([]);
    const keys = await page
      .locator(".live-figure")
      .evaluateAll((all) => all.flatMap((figure) => figure.dataset.keys!.split(" ")));
    expect(keys).toEqual([...new Set(keys)]);

    for (const name of path === "index" ? [] : names) {
      const shown = await readings(page.locator(`#figure-${name}`));
      const printed = await printedByProgram(name);
      expect(missing(shown, printed), name).toEqual(notInProgram[name] ?? []);
    }

    for (const name of names) {
      const figure = page.locator(`#figure-${name}`);
      for (const control of await figure.locator("[type=range], select").all()) {
        const before = await picture(figure);
        await nudge(control);
        await settled(page);
        const key = (await control.getAttribute("name"))!;
        expect(await picture(figure), `${name}: ${key}`).not.toBe(before);
        expect(new URL(page.url()).searchParams.has(key)).toBe(true);
      }
      expect(await figure.innerHTML()).not.toMatch(/NaN|undefined/);

      const command = page.locator(`#command-${name} code`);
      if ((await command.count()) === 0) continue;
      const printed = await printedByCommand((await command.textContent())!);
      const shown = await readings(figure);
      expect(missing(shown, printed), name).toEqual(notInCommand[name] ?? []);
    }
  },
);

test.each(Object.entries(pages).slice(1))(
  "%s says how to run each program, and what that prints",
  async (path, names) => {
    const text = await (await site.open(`${path}.html`)).locator(".vp-doc").innerText();
    for (const name of names) {
      const output = readFileSync(
        new URL(`../../lessons/code/${name}.txt`, import.meta.url),
        "utf8",
      );
      expect(text).toContain(`run node ${name}.mjs`);
      expect(text).toContain(output.trim());
    }
  },
);

test("the home figure writes out the three terms of each model", async () => {
  const page = await site.open("");
  await settled(page);
  const [treeNoise, noise, , , treeVariance, variance] = await readings(
    page.locator("#figure-fans"),
  );
  expect([treeNoise, noise]).toEqual([expect.closeTo(0.09), expect.closeTo(0.09)]);
  expect(variance).toBeLessThan(treeVariance!);
});

test("a bag of one tree errs more than the tree", async () => {
  const page = await site.open("lessons/ideal-aggregate.html");
  await page.getByRole("link", { name: "a single tree" }).click();
  await page.locator("#figure-ideal:focus").waitFor();
  await settled(page);
  expect((await readings(page.locator("#figure-ideal"))).at(-1)).toBeGreaterThan(1);
});

test("more rows call for a deeper tree", async () => {
  async function bestDepth(query: string): Promise<number> {
    const page = await site.open(`lessons/depth-and-data.html${query}`);
    await settled(page);
    const text = await page.locator("#figure-depth .readings").innerText();
    return Number(text.match(/depth (\d+)/)![1]);
  }
  const usual = await bestDepth("");
  expect(await bestDepth("?rows=25")).toBeLessThan(usual);
  expect(await bestDepth("?rows=800")).toBeGreaterThan(usual);
});

test("in the last lesson, stages and rounds trade bias for variance, and bagging lowers variance", async () => {
  const page = await site.open("lessons/lowering-bias.html");
  await settled(page);
  for (const name of ["stages", "rounds"]) {
    const shown = await readings(page.locator(`#figure-${name}`));
    const [bias, variance, bagBias, bagVariance] = [0, 2, 4, 6].map(
      (k) => shown[k + 1]! / shown[k]!,
    );
    expect(bias).toBeLessThan(0.5);
    expect(variance).toBeGreaterThan(1);
    expect(bagBias).toBeGreaterThan(0.8);
    expect(bagVariance).toBeLessThan(0.5);
  }
});

test.each(Object.entries(pages))(
  "ja/%s is in Japanese, and fits a dark phone",
  async (path, names) => {
    const viewport = { width: 360, height: 740 };
    const page = await site.open(`ja/${path}.html`, { viewport, colorScheme: "dark" });
    await settled(page);
    expect(await page.getByText("機械翻訳").count()).toBe(1);
    for (const name of names) {
      const words = page.locator(`#figure-${name}`).locator("label, button, figcaption");
      for (const text of await words.allInnerTexts()) expect(text).toMatch(/[ぁ-ヿ一-鿿]/);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    expect(await accessibilityFindings(page)).toEqual([]);
  },
);
