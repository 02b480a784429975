// The root's npm scripts. Each does all its own set-up, so this file imports only Node.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const { name, packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

// `npm install --global` leaks these two, and would make the nested install global as well.
const { npm_config_global, npm_config_location, ...inherited } = process.env;
const env = { ...inherited, BAGWOOD_SETTING_UP: "1", TURBO_TELEMETRY_DISABLED: "1" };

function exitOnFailure({ status, error }) {
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** Keeps a word whole on Windows, where a backslash escapes only if a quote follows it. */
function quoted(word) {
  return `"${word.replace(/(\\+)(?="|$)/g, "$1$1").replaceAll('"', '""')}"`;
}

/** Runs the pinned pnpm. Quiet steps show their output, on stderr, only if they fail. */
function pnpm(args, { quiet = false } = {}) {
  const words = ["--yes", packageManager, ...args];
  const options = { cwd: root, env, stdio: quiet ? "pipe" : "inherit" };
  // On Windows npx is a batch file, which only a shell runs, and Node quotes nothing for a shell.
  const result =
    process.platform === "win32"
      ? spawnSync(`npx ${words.map(quoted).join(" ")}`, { ...options, shell: true })
      : spawnSync("npx", words, options);
  if (quiet && result.status !== 0) process.stderr.write(`${result.stdout}${result.stderr}`);
  exitOnFailure(result);
}

const install = ["install", "--frozen-lockfile", "--config.confirm-modules-purge=false"];

/** Installs and builds one app and what it needs, leaving stdout to the app. */
function setUp(app) {
  if (process.stderr.isTTY) process.stderr.write("Setting up (slow only the first time)…\n");
  pnpm([...install, "--filter", name, "--filter", `${app}...`], { quiet: true });
  pnpm(["exec", "turbo", "run", "build", "--filter", `${app}...`], { quiet: true });
}

/** Runs a built program from the folder where npm was called, so that relative paths hold. */
function runNode(program, args) {
  const options = { cwd: process.env.INIT_CWD, stdio: "inherit" };
  exitOnFailure(spawnSync(process.execPath, [join(root, program), ...args], options));
}

/** Selects the libraries and the command, whose set-up needs no linter, site or benchmark. */
const published = ["tooling", "docs", "bench"].map((app) => `--filter=!@bagwood/${app}`);

/** Runs one of the tooling package's scripts. */
function tooling(script, args) {
  pnpm(install, { quiet: true });
  pnpm(["--filter", "@bagwood/tooling", "run", script, ...args]);
}

const scripts = {
  start(args) {
    setUp("bagwood");
    runNode("apps/cli/dist/main.js", args);
  },
  test(args) {
    pnpm([...install, ...published]);
    const options = ["--continue=dependencies-successful", "--concurrency=100%"];
    pnpm(["exec", "turbo", "run", "test", ...published, ...options, ...args]);
  },
  docs(args) {
    setUp("@bagwood/docs");
    pnpm(["--filter", "@bagwood/docs", "run", "dev", ...args]);
  },
  site() {
    setUp("@bagwood/docs");
    pnpm(["--filter", "@bagwood/docs", "run", "build:site"]);
  },
  bench(args) {
    setUp("@bagwood/bench");
    pnpm(["--filter", "@bagwood/bench", "run", "bench", ...args]);
  },
  study(args) {
    setUp("@bagwood/bench");
    runNode("apps/bench/dist/study.js", args);
  },
  pack() {
    // The command needs every library, so this builds them all.
    setUp("bagwood");
    const folder = join(root, "tarballs");
    rmSync(folder, { recursive: true, force: true });
    pnpm(["--filter", "bagwood...", "pack", "--out", join(folder, "%s.tgz")], { quiet: true });
    console.log(`Wrote a tarball of each package to ${folder}`);
  },
  check(args) {
    scripts.pack();
    tooling("check", args);
  },
  changeset: (args) => tooling("changeset", args),
  bump: () => tooling("bump", []),
  release() {
    setUp("bagwood");
    tooling("changeset", ["publish"]);
  },
  // Builds the CLI for an install from git. pnpm runs this script too, in every install.
  prepare() {
    const calledByPnpm = process.env.npm_config_user_agent?.startsWith("pnpm");
    if (!calledByPnpm && !process.env.BAGWOOD_SETTING_UP) setUp("bagwood");
  },
};

const [script, ...args] = process.argv.slice(2);
scripts[script](args);
