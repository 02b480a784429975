import { penguins } from "@bagwood/datasets";
import { applyRemedy, diagnose } from "@bagwood/diagnosis";
import { load, randomForest } from "@bagwood/ensemble";
import { readTable, toDataset } from "@bagwood/read";
import { expect, test } from "vitest";
import { rowsOf, skipOthers } from "../diagnosing.ts";
import {
  accessibilityFindings,
  button,
  download,
  field,
  upload,
  useSite,
  verdictOf,
} from "../site.ts";

const site = useSite();
const hostileName = "<script>alert(1)</script>";

function csvOf(rowCount: number): string {
  const names = ["price", hostileName, ...Array.from({ length: 9 }, (_, k) => `x${k + 2}`)];
  return [names, ...rowsOf(rowCount)].map((cells) => `${cells.join(",")}\n`).join("");
}

test("an uploaded file gets the diagnosis and the model that Node gives, and is sent nowhere", async () => {
  const csv = csvOf(150);
  const page = await site.open("diagnose.html");
  const sent: string[] = [];
  page.context().on("request", (request) => {
    const isAsset = request.method() === "GET" && /\/assets\/[\w./-]+$/.test(request.url());
    if (!isAsset) sent.push(request.url());
  });
  await upload(page, "houses.csv", csv);
  await page.getByLabel("Target").selectOption("price");
  await button(page, "Diagnose").click();

  const { dataset } = toDataset(await readTable(csv), { target: "price" });
  const { verdict, recommended } = await diagnose(dataset);
  expect(await verdictOf(page)).toBe(verdict.text);
  expect(await page.locator(".report th").allTextContents()).toContain(hostileName);
  expect(await page.locator(".report script").count()).toBe(0);
  expect(page.workers().length).toBeGreaterThan(0);
  expect(await accessibilityFindings(page)).toEqual([]);

  const report = await download(page, "Download the report");
  expect(report.name).toBe("houses-diagnosis.html");
  expect(String(report.bytes)).toMatch(/^<!doctype html>.*<h1>Predicting price<\/h1>/s);
  const model = await download(page, "Download the model");
  expect(model.name).toBe("houses.bagwood");
  const inNode = await randomForest().fit(dataset);
  expect(load(model.bytes).outputs(dataset)).toEqual(inNode.outputs(dataset));
  const best = await download(page, "Download the recommended model");
  const { learner, data } = applyRemedy(dataset, recommended);
  expect(load(best.bytes).predict(dataset)).toEqual((await learner.fit(data)).predict(dataset));
  expect(sent).toEqual([]);
});

test("a messy file is settled with the read options, on the Japanese page", async () => {
  // Shift_JIS for 価格 and 面積. The file has a title, decimal commas and its own missing marker.
  const [price, area] = [Buffer.from("89bf8a69", "hex"), Buffer.from("96ca90cf", "hex")];
  const lines = rowsOf(80).map(([y, x1, , , x4], row) =>
    [row % 10 === 0 ? "-200" : x1, x4, y].join(";").replaceAll(".", ","),
  );
  const parts = ["survey;2024;draft\n", area, ";x4;", price, `\n${lines.join("\n")}\n`];
  const page = await site.open("ja/diagnose.html");
  await upload(page, "調査.csv", Buffer.concat(parts.map((part) => Buffer.from(part))));
  expect(await page.getByRole("alert").innerText()).toMatch(/読み込めません.*utf-8/s);

  await button(page, "「文字コード: shift_jis」で試す").click();
  await page.getByText("読み込みの設定", { exact: true }).click();
  await page.getByLabel("見出しの行").fill("２");
  await page.getByLabel("欠損を表す値").fill("-200");
  await page.keyboard.press("Enter");
  await button(page, "診断する").click();

  expect(await verdictOf(page)).toMatch(/^このモデルの "価格" の予測誤差/);
  const areaRow = page.locator(".report tr", { hasText: "面積" }).locator("td");
  expect((await areaRow.allInnerTexts()).slice(0, 2)).toEqual(["数値", "8"]);
  const headings = await page
    .locator(".diagnose :is(h2, h3, button), .report :is(h2, h3)")
    .allInnerTexts();
  expect(headings.length).toBeGreaterThan(15);
  expect(
    headings.filter((text) => !/[ぁ-ん\p{Script=Katakana}\p{Script=Han}]/u.test(text)),
  ).toEqual([]);
  expect(await page.locator(".report svg text").allTextContents()).toContain("残るバリアンス");
  expect(await page.locator(".translation-notice").innerText()).toContain("機械翻訳");
  expect(await accessibilityFindings(page)).toEqual([]);
});

test("a broken file gets the reader's message, and the page carries on", async () => {
  const broken = 'a,b,y\n1,2,3\n4,"5,6\n7,8,9\n';
  const refusal = await readTable(broken, { name: "broken.csv" }).catch((error) => error);
  const page = await site.open("diagnose.html", { colorScheme: "dark" });
  await upload(page, "broken.csv", broken);
  expect(await page.getByRole("alert").innerText()).toContain(refusal.message);
  expect(await button(page, "Diagnose").count()).toBe(0);
  await page.getByText("Read options", { exact: true }).click();
  expect(await accessibilityFindings(page)).toEqual([]);

  await button(page, "Penguins").click();
  await button(page, "Diagnose").click();
  expect(await verdictOf(page)).toBe((await diagnose(penguins())).verdict.text);
  expect(await page.getByRole("alert").count()).toBe(0);
  await page.locator("summary", { hasText: "Columns" }).click();
  expect(await accessibilityFindings(page)).toEqual([]);
});

test("a long diagnosis of a dropped file shows progress, and can be cancelled for another", async () => {
  const page = await site.open("diagnose.html");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "large.csv"));
    return transfer;
  }, csvOf(20_000));
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer });
  await button(page, "Diagnose").click();
  await page.waitForFunction(() => document.querySelector("progress")?.value);
  await button(page, "Cancel").click();
  expect(await page.locator("progress, .report, [role=alert]").count()).toBe(0);

  await button(page, "Wine").click();
  await skipOthers(page);
  await button(page, "Diagnose").click();
  await verdictOf(page);
  expect(await page.locator(".report header").innerText()).toMatch(/wine\n.*Rows\s+178/s);
});

test("ignoring a leaking column outdates the report and changes the verdict", async () => {
  const csv = rowsOf(100).map(([y, , , , x4]) => `${x4},${y},${y}\n`);
  const page = await site.open("diagnose.html");
  await upload(page, "leak.csv", `x,copy,y\n${csv.join("")}`);
  await button(page, "Diagnose").click();
  expect(await verdictOf(page)).toContain('"copy" gives');

  await page.locator("summary", { hasText: "Columns" }).click();
  await page.getByLabel("Use of copy").selectOption("ignore");
  await page.getByText("have changed since this report").waitFor();
  await page.getByText("Model settings", { exact: true }).click();
  await field(page, "Trees").fill("many");
  await button(page, "Diagnose").click();
  expect(await page.getByRole("alert").innerText()).toMatch(/“Trees” must be.*"many"/);

  await field(page, "Trees").fill("30");
  await skipOthers(page);
  await button(page, "Diagnose").click();
  expect(await verdictOf(page)).not.toContain("copy");
  expect(await page.locator(".report header").innerText()).toMatch(
    /30 trees.*1 numeric, 0 categorical/s,
  );
});
