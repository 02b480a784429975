// Each test installs outside the checkout, from the tarballs that `npm run pack` wrote or from git.
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { chromium } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { printed } from "../src/printed.ts";
import { runSample } from "../src/run-sample.ts";
import { samplesIn } from "../src/samples.ts";
import { scratchFolder, writeFiles } from "../src/scratch.ts";
import { compile, strictOptions } from "../src/strict-project.ts";
import { installedVersion, libraries, published, root, tarballOf } from "../src/workspace.ts";

const scratch = scratchFolder();
const emptyProject = (name) =>
  writeFiles(join(scratch, name), { "package.json": { type: "module" } });

// The first two would tell the checkout's `prepare` script that its own set-up is the caller.
const env = {
  npm_config_user_agent: undefined,
  BAGWOOD_SETTING_UP: undefined,
  NO_COLOR: "1",
  npm_config_audit: "false",
  npm_config_prefer_offline: "true",
};
const run = (cwd) => execa({ cwd, env, stdin: "ignore" });

describe("a library with only its declared dependencies", () => {
  const workspace = join(scratch, "libraries");
  const fromTarballs = (names) =>
    Object.fromEntries(names.map((name) => [name, `file:${tarballOf(name)}`]));

  // Without hoisting, pnpm lets each package see only what it declares.
  beforeAll(async () => {
    const overrides = fromTarballs(libraries.map(({ name }) => name));
    writeFiles(workspace, { "pnpm-workspace.yaml": { packages: ["*"], hoist: false, overrides } });
    for (const { name, folder } of libraries) {
      const [{ code, language }] = samplesIn(`${folder}/README.md`);
      const imported = code.match(/(?<=from ")@bagwood\/[a-z]+/g);
      writeFiles(join(workspace, basename(folder)), {
        "package.json": {
          type: "module",
          dependencies: fromTarballs([name, ...imported]),
          devDependencies: { "@types/node": installedVersion("@types/node") },
        },
        "tsconfig.json": { compilerOptions: strictOptions, include: ["src"] },
        [`src/example.${language}`]: code,
      });
    }
    await run(workspace)`pnpm install --no-frozen-lockfile`;
  });

  test.concurrent.for(libraries.map(({ folder }) => basename(folder)))(
    "%s compiles and runs its README's example",
    async (name, context) => {
      expect(await compile(join(workspace, name))).toBe("");
      await runSample(join(workspace, name), "example", context);
    },
  );
});

describe("a Vite app that installs every tarball with npm", () => {
  const app = emptyProject("vite-app");

  beforeAll(async () => {
    cpSync(join(import.meta.dirname, "vite-app"), app, { recursive: true });
    const tarballs = published.map(({ name }) => tarballOf(name));
    await run(app)`npm install ${tarballs} vite@${installedVersion("vite")}`;
    await run(app)`npx vite build`;
  });

  test.for(["dev", "preview"])(
    "trains in workers under vite %s",
    async (mode, { onTestFinished }) => {
      const vite = run(app)({ reject: false })`node_modules/.bin/vite ${mode} --host 127.0.0.1`;
      onTestFinished(() => void vite.kill());
      const [url] = await printed(vite, /http:\S+/);
      const executablePath = process.env.CHROMIUM_PATH ?? "/usr/bin/chromium";
      const browser = await chromium.launch({ executablePath });
      onTestFinished(() => browser.close());

      const page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      await page.goto(url);
      expect(await page.textContent("output")).toBe("low high");
      expect(page.workers()).toHaveLength(2);
    },
  );
});

describe.concurrent("the command", () => {
  async function expectToDecompose(folder, program) {
    const args = "decompose friedman1 --replicates 10 --n-estimators 20 --threads 2 --json".split(
      " ",
    );
    const { stdout } = await run(folder)`${program} ${args}`;
    const [tree, bagging] = JSON.parse(stdout).results;
    expect(bagging.variance.value).toBeLessThan(tree.variance.value / 2);
  }

  test("runs from its tarball alone, installed globally", async () => {
    const prefix = emptyProject("global");
    await run(prefix)`npm install --global --prefix ${prefix} ${tarballOf("bagwood")}`;
    await expectToDecompose(prefix, join(prefix, "bin/bagwood"));

    cpSync(join(root, "apps/cli/test/models"), prefix, { recursive: true });
    const words =
      "decompose friedman1 --learner tree.py,ranger.R --replicates 10 --threads 2 --json";
    const { stdout } = await run(prefix)`${join(prefix, "bin/bagwood")} ${words.split(" ")}`;
    const [tree, forest] = JSON.parse(stdout).results;
    expect(forest.variance.value).toBeLessThan(tree.variance.value / 2);
  });

  // This builds the last commit from nothing, and does not see uncommitted changes.
  test("runs from a git URL", { timeout: 900_000 }, async () => {
    const project = emptyProject("git");
    await run(project)`npm install git+${pathToFileURL(root).href}`;
    await expectToDecompose(project, join(project, "node_modules/.bin/bagwood"));
  });
});
