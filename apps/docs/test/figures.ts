import type { Locator, Page } from "playwright-core";

/** Waits until the page has figures, and each shows the answer to its current settings. */
export async function settled(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const figures = [...document.querySelectorAll(".live-figure")];
    return figures.length > 0 && figures.every((figure) => figure.ariaBusy === "false");
  });
}

/** The numbers under a figure, before rounding. */
export function readings(figure: Locator): Promise<number[]> {
  return figure
    .locator("data")
    .evaluateAll((all) => all.map((data) => Number(data.getAttribute("value"))));
}

/** The plots of a figure, without the ids that differ from one drawing to the next. */
export async function picture(figure: Locator): Promise<string> {
  return (await figure.locator(".panels").innerHTML()).replace(/plot-clip-\d+/g, "");
}

/** Moves a slider or a menu one step from the keyboard, down unless it is at its first value. */
export async function nudge(control: Locator): Promise<void> {
  const slider = (await control.getAttribute("type")) === "range";
  const [back, forward] = slider ? ["ArrowLeft", "ArrowRight"] : ["ArrowUp", "ArrowDown"];
  await control.press((await control.inputValue()) === "0" ? forward : back);
}
