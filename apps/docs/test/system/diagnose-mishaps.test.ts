// What a reader may do, or meet, on the way to a diagnosis.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { commandFolder, rowsOf, skipOthers, smallCsv, unfold } from "../diagnosing.ts";
import { button, field, patience, upload, useSite, verdictOf, workerScript } from "../site.ts";

const site = useSite();
const japanese = /[ぁ-ヿ一-鿿]/;
const summaryOf = (page: Page) => page.locator(".report header").innerText();
const alertOf = (page: Page) => page.getByRole("alert").innerText();

async function diagnosed(csv: string, height = 720): Promise<Page> {
  const page = await site.open("diagnose.html", { viewport: { width: 1280, height } });
  await upload(page, "small.csv", csv);
  await skipOthers(page);
  await button(page, "Diagnose").click();
  await verdictOf(page);
  return page;
}

test("Back restores the report and the reader's place, and another language keeps it", async () => {
  const page = await diagnosed(smallCsv());
  const verdict = await verdictOf(page);
  await unfold(page, "Model settings");
  const link = page.locator(".vp-doc").getByRole("link", { name: "Read a diagnosis" });
  await link.scrollIntoViewIfNeeded();
  const { y } = (await link.boundingBox())!;
  await link.click();
  await page.locator(".diagnose").waitFor({ state: "detached" });
  await page.goBack();
  expect(await verdictOf(page)).toBe(verdict);
  await expect.poll(async () => (await link.boundingBox())!.y, patience).toBeCloseTo(y, -1);

  await page.getByRole("button", { name: "Change language" }).hover();
  await page.locator(".VPNavBarTranslations").getByRole("link", { name: "日本語" }).click();
  await button(page, "診断する").waitFor();
  const [error] = verdict.match(/\d+\.\d+/)!;
  expect(await verdictOf(page)).toMatch(japanese);
  expect(await verdictOf(page)).toContain(error);
  expect(await page.getByLabel("ほかの学習器も試す").isChecked()).toBe(false);
});

test("a Shift_JIS file with a title and an ID column is explained in Japanese", async () => {
  // 売上表, 面積 and 価格.
  const [title, area, price] = ["94848fe3955c", "96ca90cf", "89bf8a69"].map((hex) =>
    Buffer.from(hex, "hex"),
  );
  const lines = rowsOf(40).map(([y, x1], row) => `A${1000 + row},${x1},${y}\n`);
  const parts = [title!, "\nID,", area!, ",", price!, `\n${lines.join("")}`];
  const page = await site.open("ja/diagnose.html");
  await upload(page, "売上.csv", Buffer.concat(parts.map((part) => Buffer.from(part))));
  expect(await alertOf(page)).toContain("utf-8 として読めません");
  const first = page.getByRole("alert").getByRole("button").first();
  expect(await first.innerText()).toContain("shift_jis");

  await first.click();
  await page.locator(".notes").waitFor();
  const notes = await page.locator(".notes li").allInnerTexts();
  expect(notes).toEqual([expect.stringContaining("1 行目"), expect.stringContaining("識別子")]);
  // A skipped line may hold personal data, so it is never quoted.
  expect(notes[0]).not.toContain("売上表");
  for (const note of notes) expect(note).not.toMatch(/[a-z]{2,} [a-z]{2,}/);
  await button(page, "「必ず使う: ID」で試す").click();
  await page.getByText("2 個の特徴量").waitFor();
});

test("in a tall window, Diagnose runs with what has just been typed in any field", async () => {
  const page = await diagnosed(smallCsv(), 2400);
  await unfold(page, "Read options");
  await unfold(page, "Model settings");
  for (const [label, typed, expected] of [
    ["Trees", "30", /30 trees/],
    ["Last row of data", "51", /Rows\s+50/],
  ] as const) {
    await page.evaluate("scrollTo(0, 0)");
    const place = await button(page, "Diagnose").boundingBox();
    await field(page, label).pressSequentially(typed);
    await page.getByText("have changed since this report").waitFor();
    await page.mouse.move(place!.x + 9, place!.y + 9);
    await page.mouse.down();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    expect(await button(page, "Diagnose").boundingBox()).toEqual(place);
    await page.mouse.up();
    await verdictOf(page);
    expect(await summaryOf(page)).toMatch(expected);
  }
});

test("values are accepted as notes, remedies and guides write them", async () => {
  const csv = smallCsv().replace(/^0\.[12]\d+/gm, "-200");
  const page = await site.open("diagnose.html");
  const note = page.getByText("-200 recurs");
  await upload(page, "small.csv", csv);
  await unfold(page, "Read options");
  const spellings = ["[-200]", '["-200", "n/a"]', "“Missing values: -200”", "−200", "［－２００］"];
  for (const typed of spellings) {
    await page.getByLabel("Missing values").clear();
    await page.keyboard.press("Enter");
    await note.waitFor();
    await page.getByLabel("Missing values").fill(typed);
    await page.keyboard.press("Enter");
    await note.waitFor({ state: "detached" });
    expect(await page.getByRole("alert").count(), typed).toBe(0);
  }

  await unfold(page, "Model settings");
  await field(page, "Trees").fill("1,000");
  await page.getByLabel("Features per split").fill("70%");
  await page.getByLabel("Rows for each tree").fill("50%");
  await skipOthers(page);
  await button(page, "Diagnose").click();
  await verdictOf(page);
  const summary = await summaryOf(page);
  for (const said of ["1,000 trees", "Features per split: 2", "Rows for each tree: 50%"]) {
    expect(summary).toContain(said);
  }
});

test("a dropped folder, and a file that was saved again, are told as such", async () => {
  const { folder, write } = commandFolder();
  const page = await site.open("diagnose.html");
  const { x, y } = (await page.locator(".drop").boundingBox())!;
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: x + 20, y: y + 20, data });
  }
  expect(await alertOf(page)).toMatch(/“bagwood-site-\w+” is a folder/);

  const picker = page.locator("input[type=file]");
  await picker.setInputFiles(write("small.csv", Buffer.from(`\xe9${smallCsv()}`, "latin1")));
  const retry = button(page, "Try “Encoding: windows-1252”");
  await retry.waitFor();
  const saved = write("small.csv", smallCsv(70));
  await retry.click();
  await page.getByRole("alert").getByText("has been saved again").waitFor();
  await picker.setInputFiles(saved);
  await page.getByText("Rows used: 70").waitFor();
});

test("the page's worker, a parser and the threads each recover from failing to load", async () => {
  const page = await site.open("diagnose.html");
  const failOnce = async (path: RegExp, attempt: () => Promise<void>): Promise<void> => {
    site.withheld.add(path);
    await attempt();
    expect(await alertOf(page)).toMatch(/did not load.*Check the connection/);
    site.withheld.clear();
    await button(page, "Try again").click();
  };
  await failOnce(workerScript, () => button(page, "Wine").click());
  await page.getByText("Rows used: 178").waitFor();
  await failOnce(/papaparse/, () => upload(page, "small.csv", smallCsv()));
  await skipOthers(page);
  await failOnce(workerScript, () => button(page, "Diagnose").click());
  expect(await verdictOf(page)).toContain('"y"');
});

// Firefox can deadlock where one worker starts another.
test("the page itself starts every worker", async () => {
  const page = await site.open("diagnose.html");
  await page.evaluate(`globalThis.started = 0;
    Worker = class extends Worker { constructor(...given) { super(...given); started++; } }; 0`);
  let seen = 0;
  page.on("worker", () => seen++);
  await upload(page, "small.csv", smallCsv());
  await skipOthers(page);
  await button(page, "Diagnose").click();
  await verdictOf(page);
  expect(seen).toBeGreaterThan(1);
  await expect.poll(async () => (await page.evaluate<number>("started")) - seen, patience).toBe(0);
});

test("an empty last column is not the target, and times are shown as times", async () => {
  const lines = rowsOf(30).map(([y], row) => `09:${10 + row},${25 + row}:10:00,${y},\n`);
  const page = await site.open("diagnose.html");
  await upload(page, "shifts.csv", `start,length,pay,remarks\n${lines.join("")}`);
  expect(await page.getByLabel("Target").inputValue()).toBe("pay");
  await unfold(page, "Columns");
  expect((await page.locator(".values").allInnerTexts()).slice(0, 2)).toEqual([
    "time: 09:10 · 09:11 · 09:12",
    "duration: 25:10:00 · 26:10:00 · 27:10:00",
  ]);
});
