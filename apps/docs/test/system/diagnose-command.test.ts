// The page does what the command does.
import { expect, test } from "vitest";
import { commandFolder, rowsOf, skipOthers, smallCsv, unfold } from "../diagnosing.ts";
import { button, download, field, upload, useSite, verdictOf } from "../site.ts";

const site = useSite();

/** The error is far higher in the north. One row has a wrong target, and one has none. */
function shopsCsv(): string {
  const lines = rowsOf(360).map(([, x1, x2, x3], k) => {
    const area = ["north", "south", "east"][k % 3];
    const y = 30 * Number(x1) + (area === "north" ? 50 : 1) * (Number(x3) - 0.5);
    return [x1, x2, area, k === 2 ? "" : (y + (k === 4 ? 70 : 0)).toFixed(2)].join();
  });
  return `size,age,area,y\n${lines.join("\n")}\n`;
}

test("the seed, a varied setting, the rows and the recommended model are the command's", async () => {
  const { bagwood, read, write } = commandFolder();
  write("shops.csv", shopsCsv());
  const page = await site.open("diagnose.html");
  await upload(page, "shops.csv", shopsCsv());
  // So shallow a forest leaves a better model to recommend.
  await unfold(page, "Model settings");
  await field(page, "Greatest depth").fill("1");
  await unfold(page, "Diagnosis settings");
  await page.getByLabel("Seed").fill("7");
  await page.getByLabel("Error by column").selectOption("area");
  await page.getByLabel("Setting to vary").selectOption("minSamplesLeaf");
  await page.getByLabel("Values, as in").fill("3,7");
  await skipOthers(page);
  await button(page, "Diagnose").click();

  const flags = ["--seed=7", "--by=area", "--vary=min-samples-leaf=3,7", "--no-other-learners"];
  const files = ["--rows=rows.csv", "--out=best.bagwood"];
  const expected = bagwood("diagnose", "shops.csv", "--max-depth=1", ...flags, ...files);
  expect(await verdictOf(page)).toBe(expected.verdict.text);
  const headings = await page.locator(".report h2").allInnerTexts();
  expect(headings).toContain('The error by "area"');
  expect(headings).toContain("Which targets may be wrong?");
  expect(headings.includes("Where is the error?")).toBe(expected.segments.length > 0);
  expect(
    await page.locator(".report").getByText("“Fewest rows in a leaf: 7”").count(),
  ).toBeGreaterThan(0);
  const rows = await download(page, "Download the rows as CSV");
  expect([rows.name, String(rows.bytes)]).toEqual(["shops-rows.csv", String(read("rows.csv"))]);
  const best = await download(page, "Download the recommended model");
  expect(best.bytes.equals(read("best.bagwood"))).toBe(true);
});

test("a remedy's button sets the controls and diagnoses that model", async () => {
  const { bagwood, write } = commandFolder();
  // The page names an option by its field's label.
  const verdictWith = (...flags: string[]) =>
    bagwood("diagnose", "small.csv", "--no-other-learners", ...flags).verdict.text.replace(
      / vary\.$/,
      " “Setting to vary”.",
    );
  write("small.csv", smallCsv());
  const page = await site.open("diagnose.html");
  await upload(page, "small.csv", smallCsv());
  await unfold(page, "Model settings");
  await page.getByLabel("Learner", { exact: true }).selectOption("tree");
  await skipOthers(page);
  await button(page, "Diagnose").click();
  expect(await verdictOf(page)).toBe(verdictWith("--learner=tree"));
  expect(await page.getByRole("button", { name: /Apply.*Collect twice/ }).count()).toBe(0);

  await page.getByRole("button", { name: /Apply.*Average 10 fits/ }).click();
  expect(await verdictOf(page)).toBe(verdictWith("--learner=bagged:tree", "--n-estimators=10"));
  expect(await field(page, "Members").inputValue()).toBe("10");
});

test("another learner's remedy replaces the forest and its settings", async () => {
  const page = await site.open("diagnose.html");
  await upload(page, "small.csv", smallCsv());
  await unfold(page, "Model settings");
  await field(page, "Trees").fill("20");
  await button(page, "Diagnose").click();
  await verdictOf(page);
  await skipOthers(page);
  await page.getByRole("button", { name: /Apply.*Use a linear model/ }).click();
  await verdictOf(page);
  expect(await page.locator(".report header").innerText()).toMatch(/Model\s+linear\n/);
  expect(await page.getByLabel("Learner", { exact: true }).inputValue()).toBe("linear");
});

test("the forest's findings come first, and the other learners can be skipped", async () => {
  const { bagwood, write } = commandFolder();
  write("small.csv", smallCsv(300));
  const page = await site.open("diagnose.html");
  await upload(page, "small.csv", smallCsv(300));
  await button(page, "Diagnose").click();
  // Pressed from inside the page as soon as it appears, however soon the other learners finish.
  const shown = await page.evaluate(async () => {
    const skip = await new Promise<HTMLElement>((resolve) => {
      const look = (): void => {
        const found = document.querySelector<HTMLElement>(".notice button");
        if (found) resolve(found);
      };
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
      look();
    });
    const report = document.querySelector(".report")!.shadowRoot!;
    const headings = [...report.querySelectorAll("h2")].map(({ textContent }) => textContent);
    skip.click();
    return {
      headings,
      label: skip.textContent.trim(),
      hasBar: !!document.querySelector("progress"),
    };
  });
  expect(shown).toMatchObject({ label: "Skip the other learners", hasBar: true });
  expect(shown.headings.length).toBeGreaterThan(1);
  expect(shown.headings).not.toContain("What would lower the error?");
  const { verdict } = bagwood("diagnose", "small.csv", "--no-other-learners");
  expect(await verdictOf(page)).toBe(verdict.text);
});

test("a column of predictions is diagnosed without fitting the model", async () => {
  const { bagwood, write } = commandFolder();
  const lines = rowsOf(60).map(([y, x1, , , x4]) => `${x1},${10 + 10 * Number(x4)},${y}\n`);
  const csv = `a,guess,y\n${lines.join("")}`;
  write("given.csv", csv);
  const page = await site.open("diagnose.html");
  await upload(page, "given.csv", csv);
  await unfold(page, "Columns");
  await page.getByLabel("Use of guess").selectOption("predicted");
  await skipOthers(page);
  await button(page, "Diagnose").click();
  const flags = ["--target=y", "--predicted=guess", "--no-other-learners"];
  expect(await verdictOf(page)).toBe(bagwood("diagnose", "given.csv", ...flags).verdict.text);
  expect(await page.getByRole("button", { name: /Apply|model$/ }).count()).toBe(0);
});
