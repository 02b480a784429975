import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import sirv from "sirv";
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";

// The `test:system` script builds the site into this folder, for this base.
export const folder = fileURLToPath(new URL("../.cache/site", import.meta.url));
export const base = "/nested/site/";

/** A guard against hangs only: no test measures speed. */
export const patience = { timeout: 120_000 };

export const workerScript = /assets\/worker-/;
const unavailable = 503;

export interface Server {
  /** The address of a path such as `"ja/formulas.html"`. */
  url(path: string): string;
  /** Paths that match one of these are unavailable, as if the connection had dropped. */
  readonly withheld: Set<RegExp>;
}

export interface Site extends Server {
  /**
   * Opens a path in a fresh browser context, and waits until the page is interactive. The test
   * then fails if the page logs an error, throws, or asks for anything outside the site.
   */
  open(path: string, options?: BrowserContextOptions): Promise<Page>;
}

/**
 * Serves the built site on loopback, for the tests of the calling file.
 * Set `DOCS_URL` to test a running `dev` server instead.
 */
export function useServer(): Server {
  const server = createServer();
  const withheld = new Set<RegExp>();
  let root: string;

  beforeAll(async () => {
    const serve = sirv(folder, { dev: true });
    server.on("request", (request, response) => {
      if (!request.url?.startsWith(base)) return void response.writeHead(404).end();
      if ([...withheld].some((path) => path.test(request.url!))) {
        return void response.writeHead(unavailable).end();
      }
      request.url = request.url.slice(base.length - 1);
      serve(request, response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address() as AddressInfo;
    root = process.env.DOCS_URL ?? `http://127.0.0.1:${port}${base}`;
  });

  afterEach(() => withheld.clear());
  afterAll(() => void server.close());

  return { url: (path) => new URL(path, root).href, withheld };
}

/** Serves the site, and starts Chromium. */
export function useSite(): Site {
  const { url, withheld } = useServer();
  let browser: Browser;

  beforeAll(async () => {
    const executablePath = process.env.CHROMIUM_PATH ?? "/usr/bin/chromium";
    browser = await chromium.launch({ executablePath });
  });

  afterAll(() => browser?.close());

  async function open(path: string, options: BrowserContextOptions = {}): Promise<Page> {
    const context = await browser.newContext(options);
    const problems: string[] = [];
    context.setDefaultTimeout(patience.timeout);
    context.on("console", (message) => {
      if (message.type() !== "error" || message.text().includes(`status of ${unavailable}`)) return;
      problems.push(`${message.text()} ${message.location().url}`);
    });
    context.on("weberror", (failure) => problems.push(`Uncaught: ${failure.error().message}`));
    await context.route(
      ({ href }) => !href.startsWith(url("")),
      (route) => {
        problems.push(`Outside request: ${route.request().url()}`);
        return route.abort();
      },
    );
    onTestFinished(async () => {
      await context.close();
      expect(problems).toEqual([]);
    });

    const page = await context.newPage();
    await page.goto(url(path));
    await page.waitForFunction(() => "__vue_app__" in document.querySelector("#app")!);
    return page;
  }

  return { url, withheld, open };
}

/** What axe finds serious or critical on the page as it stands, one line for each element. */
export async function accessibilityFindings(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'] })",
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export function upload(page: Page, name: string, content: string | Buffer): Promise<void> {
  const file = { name, mimeType: "text/csv", buffer: Buffer.from(content) };
  return page.locator("input[type=file]").setInputFiles(file);
}

export async function download(page: Page, label: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

export const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

export const verdictOf = (page: Page) => page.locator(".report .callout p").innerText();
