import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execaSync } from "execa";

/** The checkout's top folder. */
export const root: string = fileURLToPath(new URL("../../..", import.meta.url));

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly exports?: Readonly<Record<string, string>>;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

export interface Package extends Manifest {
  /** Relative to the root, such as `packages/tree`. */
  readonly folder: string;
}

/** Reads the manifest of every package in a checkout. */
export function readPackages(checkout: string): Package[] {
  return ["packages", "apps"]
    .flatMap((parent) => readdirSync(join(checkout, parent)).map((name) => `${parent}/${name}`))
    .filter((folder) => existsSync(join(checkout, folder, "package.json")))
    .map((folder) => ({
      ...JSON.parse(readFileSync(join(checkout, folder, "package.json"), "utf8")),
      folder,
    }));
}

/** The libraries and the command. */
export const published: readonly Package[] = readPackages(root).filter((each) => !each.private);

export const libraries: readonly Package[] = published.filter(({ folder }) =>
  folder.startsWith("packages/"),
);

/** The files that git tracks or would add, relative to the root, that match the patterns. */
export function sourceFiles(...patterns: string[]): string[] {
  const { stdout } = execaSync({
    cwd: root,
    lines: true,
  })`git ls-files --cached --others --exclude-standard ${patterns}`;
  return stdout.filter((file) => existsSync(join(root, file)));
}

/** Where `npm run pack` leaves a package. */
export function tarballOf(name: string): string {
  return join(root, "tarballs", `${name.replace("@", "").replace("/", "-")}.tgz`);
}

/** The built command. */
export const command: string = join(root, "apps/cli/dist/main.js");

/** The version of one of this package's own dependencies. */
export function installedVersion(name: string): string {
  return createRequire(import.meta.url)(`${name}/package.json`).version;
}
