import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { readings, settled } from "../figures.ts";
import { base, patience, useSite, workerScript } from "../site.ts";

const site = useSite();
const phone = { viewport: { width: 360, height: 740 } };

const distanceDown = (page: Page, id: string) =>
  page.locator(`#${id}`).evaluate((target) => target.getBoundingClientRect().top);

/** Expects an element just under the bars, once every figure is drawn. */
async function expectAtTop(page: Page, id: string): Promise<void> {
  await page.locator(`#${id}`).waitFor();
  await settled(page);
  const miss = async () => Math.abs((await distanceDown(page, id)) - 122);
  await expect.poll(miss, patience).toBeLessThan(20);
}

async function switchLanguage(page: Page): Promise<void> {
  await page.locator(".VPNavBarTranslations").hover();
  await page.locator(".VPNavBarTranslations a").click();
}

test.each([
  ["voting.html#figure-split", {}],
  ["voting.html#split", phone],
  ["lowering-bias.html?noise=5#figure-rounds", phone],
  ["bagging.html#average", {}],
])("a link from the formulas to %s lands on its target", async (link, options) => {
  const page = await site.open("formulas.html", options);
  await page.locator(`.vp-doc a[href$="${link}"]`).click();
  await expectAtTop(page, link.split("#")[1]!);
});

test("so does an address that is opened in a fresh tab", async () => {
  await expectAtTop(await site.open("ja/lessons/voting.html#example", phone), "example");
});

test("so does a search result", async () => {
  const page = await site.open("getting-started.html");
  await page.getByRole("button", { name: "Search" }).click();
  await page.locator("#localsearch-input").fill("twenty rows where bagging loses");
  await page.locator("a.result[href$='#example']").click();
  await expectAtTop(page, "example");
});

test("a reader who scrolls while the figures load is not pulled back", async () => {
  const page = await site.open("formulas.html");
  const scrolled = page.waitForFunction("window.scrolled");
  await page.route(workerScript, (route) => scrolled.then(() => route.continue()));
  await page.locator(".vp-doc a[href$='#figure-split']").click();
  await page.locator("#figure-split:focus").waitFor();
  await page.mouse.move(640, 360);
  await page.mouse.wheel(0, -100_000);
  await page.waitForFunction("scrollY === 0");
  await page.evaluate("window.scrolled = true");
  await settled(page);
  expect(await page.evaluate("scrollY")).toBe(0);
});

test("Back returns to the same line of a lesson", async () => {
  const page = await site.open("lessons/voting.html#example");
  await expectAtTop(page, "example");
  await page.evaluate("scrollBy(0, 200)");
  const before = await distanceDown(page, "example");
  await page.locator(".VPNavBar").getByRole("link", { name: "Guides" }).click();
  await page.locator("#example").waitFor({ state: "detached" });
  await page.goBack();
  await settled(page);
  await expect.poll(() => distanceDown(page, "example"), patience).toBeCloseTo(before, -1);
});

test("a change of language keeps the figures' settings and the place", async () => {
  const page = await site.open("lessons/bagging.html#recipe");
  await expectAtTop(page, "recipe");
  await page.locator("#figure-boundary").getByRole("button", { name: "Draw again" }).click();
  await settled(page);
  const shown = await readings(page.locator("#figure-boundary"));
  await page.evaluate((top) => scrollBy(0, top - 110), await distanceDown(page, "vote"));

  for (const path of ["ja/lessons", "lessons"]) {
    await switchLanguage(page);
    await page.locator(`html[lang^=${path === "lessons" ? "en" : "ja"}]`).waitFor();
    expect(page.url()).toContain(`${base}${path}/bagging.html?boundary-seed=2`);
    await expectAtTop(page, "vote");
    expect(await readings(page.locator("#figure-boundary"))).toEqual(shown);
  }
});

test("on a phone, the menu changes the language from halfway down", async () => {
  const page = await site.open("lessons/voting.html?q=0.4#condition", phone);
  await expectAtTop(page, "condition");
  await page.getByRole("button", { name: "Menu" }).click();
  await page.locator(".VPSidebar").getByRole("link", { name: "日本語" }).click();
  await page.locator("html[lang=ja]").waitFor();
  await expectAtTop(page, "condition");
  expect((await readings(page.locator("#figure-majority")))[0]).toBe(0.4);
});

test("a change of language stays in a guide", async () => {
  const page = await site.open("guide/train.html");
  const headings = () => page.locator(".vp-doc h2").allInnerTexts();
  const english = await headings();
  await switchLanguage(page);
  await page.getByRole("heading", { name: "モデルの学習と配布" }).waitFor();
  expect(page.url()).toBe(site.url("ja/guide/train.html"));
  expect(await headings()).toEqual(english);
});
