import { expect, test } from "vitest";
import { nudge, picture, readings, settled } from "../figures.ts";
import { patience, useSite, workerScript } from "../site.ts";

const site = useSite();
const lesson = "lessons/decomposition.html";

async function openFigure(query = "") {
  const page = await site.open(lesson + query);
  await settled(page);
  const figure = page.locator("#figure-fan");
  return { page, figure, depth: figure.getByLabel("Depth") };
}

test("the address brings back the settings and the seed, and Reset clears it", async () => {
  const { page, figure, depth } = await openFigure();
  const initial = await picture(figure);
  await nudge(depth);
  await settled(page);
  const shallower = await picture(figure);
  await figure.getByRole("button", { name: "Draw again" }).click();
  await settled(page);
  const chosen = await picture(figure);
  expect(chosen).not.toBe(shallower);
  expect(new URL(page.url()).search).toBe("?depth=2&seed=2");

  await page.reload();
  await settled(page);
  expect(await picture(figure)).toBe(chosen);
  expect(await depth.getAttribute("aria-valuetext")).toBe("2");

  await figure.getByRole("button", { name: "Reset" }).click();
  await settled(page);
  expect(new URL(page.url()).search).toBe("");
  expect(await picture(figure)).toBe(initial);
});

test("a link in the text sets the controls, and Back undoes it", async () => {
  const { page, depth } = await openFigure();
  await page.getByRole("link", { name: "no limit on depth" }).click();
  await expect.poll(() => depth.getAttribute("aria-valuetext"), patience).toBe("no limit");
  await page.goBack();
  await expect.poll(() => depth.getAttribute("aria-valuetext"), patience).toBe("3");
});

test("a setting that is not on offer is named as text, and the others still apply", async () => {
  const { figure, depth } = await openFigure("?depth=<b>9</b>&seed=-1&noise=0");
  expect(await figure.getByRole("status").innerText()).toContain("depth=<b>9</b>, seed=-1");
  expect(await depth.getAttribute("aria-valuetext")).toBe("3");
  expect((await readings(figure))[1]).toBe(0);
});

test("an answer that arrives late never replaces a newer one", async () => {
  const page = await site.open(lesson);
  // Holds back the worker's answers while `held` is set, so that the test chooses their order.
  await page.addInitScript(() => {
    const listen = Worker.prototype.addEventListener;
    Worker.prototype.addEventListener = function (type, listener) {
      listen.call(this, type, (event) =>
        window.held ? window.held.push(() => listener(event)) : listener(event),
      );
    };
  });
  await page.reload();
  await settled(page);
  const figure = page.locator("#figure-fan");

  await page.evaluate("window.held = []");
  for (const count of [1, 2]) {
    await nudge(figure.getByLabel("Depth"));
    await page.waitForFunction(`held.length === ${count}`);
  }
  expect(await figure.getAttribute("aria-busy")).toBe("true");
  await page.evaluate("held[1]()");
  await settled(page);
  const newer = await picture(figure);
  await page.evaluate("held[0](), new Promise(requestAnimationFrame)");
  expect(await picture(figure)).toBe(newer);

  await page.reload();
  await settled(page);
  expect(await picture(figure)).toBe(newer);
});

test("the page answers while the worker is busy, and only the last setting is drawn", async () => {
  const { page, figure, depth } = await openFigure();
  await page.workers()[0]!.evaluate(() => {
    // Slows every fit, so that the run cannot end before the test has looked.
    const { exp } = Math;
    Math.exp = (x) => {
      for (const start = performance.now(); globalThis.slow && performance.now() - start < 1; );
      return exp(x);
    };
    globalThis.slow = true;
  });
  await nudge(depth);
  await nudge(depth);
  expect(await depth.getAttribute("aria-valuetext")).toBe("1");
  expect(await figure.getAttribute("aria-busy")).toBe("true");

  await page.workers()[0]!.evaluate("globalThis.slow = false");
  await settled(page);
  const drawn = await picture(figure);
  await page.reload();
  await settled(page);
  expect(await picture(figure)).toBe(drawn);
});

test("a failure is shown in place of the old plots, and the next run clears it", async () => {
  const { page, figure, depth } = await openFigure();
  await page.workers()[0]!.evaluate("globalThis.exp = Math.exp; Math.exp = () => NaN; 0");
  await nudge(depth);
  await settled(page);
  expect(await figure.getByRole("alert").innerText()).toMatch(/could not be computed.*finite/);
  expect(await figure.locator("svg").count()).toBe(0);

  await page.workers()[0]!.evaluate("Math.exp = exp; 0");
  await nudge(depth);
  await settled(page);
  expect(await figure.getByRole("alert").count()).toBe(0);
  expect(await figure.locator("svg").count()).toBe(2);
});

test("leaving a lesson ends its worker", async () => {
  const { page } = await openFigure();
  const ended = page.workers()[0]!.waitForEvent("close");
  await page.locator(".VPSidebar").getByRole("link", { name: "Getting started" }).click();
  await ended;
  expect(page.workers()).toEqual([]);
});

test("old numbers fade with the plot until the new ones come", async () => {
  const page = await site.open("lessons/ideal-aggregate.html");
  await settled(page);
  // The question never reaches the worker, so the figure stays busy.
  await page.evaluate("Worker.prototype.postMessage = () => {}; 0");
  await page.getByLabel("Problem").selectOption({ label: "peak20" });
  for (const part of [".panels", ".readings", "figcaption"]) {
    const opacity = () => page.locator(part).evaluate((each) => getComputedStyle(each).opacity);
    await expect.poll(opacity, patience).toBe("0.45");
  }
});

test.each([
  ["a new setting", (page) => nudge(page.getByLabel("Depth", { exact: true }))],
  ["Try again", (page) => page.getByRole("button", { name: "Try again" }).click()],
  ["a new connection", (page) => page.evaluate(() => dispatchEvent(new Event("online")))],
])("a worker that failed to load recovers with %s", async (_, recover) => {
  site.withheld.add(workerScript);
  const page = await site.open(lesson);
  const figure = page.locator("#figure-fan");
  expect(await figure.getByRole("alert").innerText()).toContain("did not load");
  site.withheld.clear();
  await recover(page);
  await figure.locator(".readings").waitFor();
  expect(await figure.getByRole("alert").count()).toBe(0);
});

test("Draw again and a setting link change only their own figure, and it gets the focus", async () => {
  const page = await site.open("lessons/bagging.html?trees=5&seed=3");
  await settled(page);
  const [first, last] = [page.locator("#figure-bags"), page.locator("#figure-boundary")];
  const [kept, before] = [await readings(first), await readings(last)];

  await last.getByRole("button", { name: "Draw again" }).click();
  await settled(page);
  expect(await readings(last)).not.toEqual(before);
  expect(await readings(first)).toEqual(kept);
  expect(await last.locator(":focus").innerText()).toBe("Draw again");

  for (const time of ["first", "second"]) {
    await page.getByRole("link", { name: "one voter" }).click();
    await page.locator("#figure-boundary:focus").waitFor();
    await settled(page);
    expect(new URL(page.url()).search, time).toBe("?trees=5&seed=3&voters=1");
    expect(await readings(first)).toEqual(kept);
  }
});
