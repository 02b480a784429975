import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import { chromium } from "playwright-core";
import * as vite from "vite";
import { expect, onTestFinished, test } from "vitest";
import { study } from "../study.js";

const { figures } = await study();

async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), "bagwood-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

test("forests fitted in Chromium's workers, from a Vite build, predict the same bits as Node", async () => {
  const config = {
    root: join(import.meta.dirname, "page"),
    logLevel: "error",
    build: { outDir: await scratchFolder() },
    preview: { host: "127.0.0.1", port: 0 },
  };
  await vite.build(config);
  const server = await vite.preview(config);
  onTestFinished(() => server.close());
  const executablePath = process.env.CHROMIUM_PATH ?? "/usr/bin/chromium";
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());

  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  expect(await page.evaluate("runStudy()")).toStrictEqual({ figures, jobs: 17 });
  expect(page.workers()).toHaveLength(2);
});

test("an esbuild bundle finds worker.js beside its main file", async () => {
  const outdir = await scratchFolder();
  const sources = {
    main: `import { threads } from "@bagwood/parallel";
      import { study } from "../study.js";
      console.log(JSON.stringify(await study(threads({ count: 2 }))));`,
    worker: 'import "@bagwood/parallel/worker";',
  };
  await writeFile(join(outdir, "package.json"), '{ "type": "module" }');
  for (const [name, contents] of Object.entries(sources)) {
    await esbuild.build({
      stdin: { contents, resolveDir: import.meta.dirname },
      outfile: join(outdir, `${name}.js`),
      bundle: true,
      platform: "node",
      format: "esm",
    });
  }

  const { stdout } = await promisify(execFile)(process.execPath, [join(outdir, "main.js")]);
  expect(JSON.parse(stdout)).toStrictEqual({ figures, jobs: 17 });
});
