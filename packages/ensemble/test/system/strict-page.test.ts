import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { randomForest, save } from "../../dist/index.js";
import { bundle } from "../bundle.ts";
import { grades, mixedRows } from "../samples.ts";

test("under script-src 'self' it predicts the kernel's bits, where the kernel is refused", async () => {
  const model = await randomForest({ nEstimators: 20 }).fit(grades(mixedRows(200)));
  const rows = mixedRows(200, "fresh");
  const script = `
    const bytes = new Uint8Array(await (await fetch("/model")).arrayBuffer());
    const attempt = (entry) => import(entry)
      .then(({ load }) => load(bytes).probabilities(${JSON.stringify(rows)}))
      .catch((error) => error.message);
    const output = document.body.appendChild(document.createElement("output"));
    output.textContent = JSON.stringify([await attempt("/predict.js"), await attempt("/index.js")]);`;
  const files = {
    "/": '<body><script type="module" src="/page.js"></script>',
    "/page.js": script,
    "/predict.js": await bundle("predict"),
    "/index.js": await bundle("index"),
    "/model": Buffer.from(save(model)),
  };

  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM_PATH ?? "/usr/bin/chromium",
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({
      body: files[pathname],
      contentType: pathname.endsWith(".js") ? "text/javascript" : "text/html",
      headers: { "content-security-policy": "script-src 'self'" },
    });
  });
  await page.goto("http://localhost/");
  const [plain, kernel] = JSON.parse(await page.locator("output:not(:empty)").textContent());
  expect(plain).toEqual(model.probabilities(rows));
  expect(kernel).toContain("@bagwood/ensemble/predict");
});
