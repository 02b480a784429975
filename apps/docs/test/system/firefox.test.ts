// Playwright drives only its own build of Firefox. Puppeteer drives the stock one, by WebDriver BiDi.
import { friedman1 } from "@bagwood/datasets";
import { diagnose } from "@bagwood/diagnosis";
import { evaluate, randomForest } from "@bagwood/ensemble";
import { readTable, toDataset } from "@bagwood/read";
import { type Browser, launch, type Page } from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { commandFolder, smallCsv } from "../diagnosing.ts";
import { patience, useServer } from "../site.ts";

const server = useServer();
let browser: Browser;

/** Sends all but loopback traffic to the site's own server, which refuses it, and looks up no name. */
function offline(): Record<string, unknown> {
  const { hostname, port } = new URL(server.url(""));
  return {
    "network.proxy.type": 1,
    "network.proxy.http": hostname,
    "network.proxy.http_port": Number(port),
    "network.proxy.ssl": hostname,
    "network.proxy.ssl_port": Number(port),
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
  };
}

beforeAll(async () => {
  browser = await launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX_PATH ?? "/usr/bin/firefox-esr",
    extraPrefsFirefox: offline(),
    timeout: 0,
  });
});

afterAll(() => browser?.close());

async function open(path: string): Promise<Page> {
  const page = await browser.newPage();
  const thrown: unknown[] = [];
  page.on("pageerror", (error) => {
    // Firefox complains of a formula that it lays out while the rest of it is still arriving.
    if (!String(error).includes("Invalid markup: Incorrect number of children")) thrown.push(error);
  });
  page.setDefaultTimeout(patience.timeout);
  onTestFinished(async () => {
    await page.close();
    expect(thrown).toEqual([]);
  });
  await page.goto(server.url(path));
  await page.waitForFunction(() => "__vue_app__" in document.querySelector("#app")!);
  return page;
}

test("a lesson's figure has Node's numbers", async () => {
  const page = await open("lessons/out-of-bag.html");
  const figure = await page.waitForSelector("#figure-out-of-bag[aria-busy=false]:has(data)");
  const shown = await figure!.$$eval("data", (all) => all.map(({ value }) => Number(value)));

  const data = friedman1().draw(400, { seed: 1 });
  const fresh = friedman1().draw(2000, { seed: "1/test" });
  const model = await randomForest({ nEstimators: 100 }).fit(data, { seed: 1 });
  const errors = [model.outOfBag, evaluate(model, fresh), evaluate(model, data)];
  // Engines may round the generator's Math.sin differently in the last place.
  expect(shown).toEqual(errors.map(({ error }) => expect.closeTo(error, 9)));
  expect(await figure!.$$("svg path")).not.toEqual([]);
});

test("a diagnosis has Node's verdict, remedies and rows, to the last digit", async () => {
  const csv = smallCsv();
  const page = await open("diagnose.html");
  await (await page.$("input[type=file]"))!.uploadFile(commandFolder().write("small.csv", csv));
  const waitFor = (seen: () => unknown) => page.waitForFunction(seen, { polling: 200 });
  await waitFor(() => document.querySelector(".diagnose")!.textContent.includes("Rows used"));
  await page.locator(".diagnose button.primary").click();
  await waitFor(() => !!document.querySelector(".report")?.shadowRoot?.querySelector(".callout"));
  const texts = (selector: string) =>
    page.$$eval(`.report >>> ${selector}`, (all) => all.map(({ textContent }) => textContent));

  const { dataset } = toDataset(await readTable(csv));
  const { verdict, remedies, rows } = await diagnose(dataset, { perRow: true });
  expect(await page.$eval(".report >>> .callout", (box) => box.lastChild!.textContent)).toBe(
    verdict.text,
  );
  const [cards] = await texts(".cards");
  expect(remedies.map(({ action }) => action)).toContain("boosting");
  for (const { outcome } of remedies) expect(cards).toContain(outcome);

  // The file is caught on its way out, so that nothing is saved to disk.
  const written = await page.$eval(
    "button::-p-text(rows as CSV)",
    (button) =>
      new Promise<string>((resolve) => {
        URL.createObjectURL = (file) => {
          resolve((file as Blob).text());
          return "#";
        };
        HTMLAnchorElement.prototype.click = () => {};
        (button as HTMLElement).click();
      }),
  );
  const lines = written.trim().split("\n").slice(1);
  expect(lines.map((line) => line.split(",").map(Number))).toEqual(
    rows!.map(({ row, target, prediction, loss, doubt, consensus }) => [
      row,
      target,
      prediction,
      loss,
      doubt,
      consensus,
    ]),
  );
});
