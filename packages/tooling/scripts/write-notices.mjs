// Builds call this before the tooling package is installed, so it imports only Node.
import { existsSync } from "node:fs";
import { readdir, readFile, writeFile } from "node:fs/promises";

const noticesFile = "dist/third-party-licences.txt";

/** Gathers the licences of the packages in esbuild's bundles, which ask to travel with the code. */
export async function writeNotices(metafiles) {
  const inputs = metafiles.flatMap(({ inputs }) => Object.keys(inputs));
  const foldersLike = (pattern) =>
    [...new Set(inputs.flatMap((input) => pattern.exec(input) ?? []))].sort();

  const headingsByText = new Map();
  for (const folder of foldersLike(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/)) {
    const { name, version, license } = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
    const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const text = await readAll(files.map((file) => `${folder}/${file}`));
    headingsByText.set(
      text,
      `${headingsByText.get(text) ?? ""}# ${name} ${version} (${license})\n`,
    );
  }
  const own = [...headingsByText].map(([text, headings]) => `${headings}\n${text}`);

  // A sibling's files may hold packages that its own build put there.
  const siblings = foldersLike(/^\.\.\/(?!.*node_modules).*?(?=dist\/)/);
  const inherited = await readAll(
    siblings.map((folder) => folder + noticesFile).filter(existsSync),
  );
  await writeFile(noticesFile, [...own, inherited].join("\n\n"));
}

async function readAll(paths) {
  return (await Promise.all(paths.map((path) => readFile(path, "utf8")))).join("\n\n");
}
