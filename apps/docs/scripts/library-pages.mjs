import { readdirSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join, posix, resolve } from "node:path";
import { Application, Converter } from "typedoc";

const packages = resolve(import.meta.dirname, "../../../packages");

/** Every path that users may import, with its built declarations. */
const entries = readdirSync(packages).flatMap((folder) => {
  const manifest = JSON.parse(readFileSync(join(packages, folder, "package.json"), "utf8"));
  return Object.entries(manifest.exports ?? {})
    .filter(([path]) => !/^\.\/(internal|worker|external-module|package\.json)/.test(path))
    .map(([path, file]) => ({
      name: posix.join(manifest.name, path),
      page: posix.join(folder, path).replace("/", "-"),
      description: manifest.description,
      isMain: path === ".",
      types: join(packages, folder, file.replace(/\.js$/, ".d.ts")),
    }));
});

function indexPage() {
  const link = ({ name, page }) => `[\`${name}\`](./${page}.md)`;
  const rows = entries
    .filter(({ isMain }) => isMain)
    .map((main) => {
      const others = entries.filter(({ name }) => name.startsWith(`${main.name}/`)).map(link);
      return `| ${link(main)} | ${main.description}${others.map((other) => ` Also ${other}.`).join("")} |`;
    });
  return `# Library

What each package exports. For the \`bagwood\` command, see [Commands](./cli.md).

| Package | What it is for |
| --- | --- |
${rows.join("\n")}

Paths that contain \`/internal\` serve Bagwood's own packages, and may change in any release.
`;
}

/** Writes one Markdown page for each public entry of each library, and an index of them. */
export async function writeLibraryPages(out) {
  const typedoc = await Application.bootstrapWithPlugins({
    plugin: ["typedoc-plugin-markdown", "typedoc-vitepress-theme"],
    entryPoints: entries.map(({ types }) => types),
    tsconfig: join(import.meta.dirname, "tsconfig.reference.json"),
    out,
    readme: "none",
    router: "module",
    logLevel: "Warn",
    skipErrorChecking: true,
    disableSources: true,
    excludeExternals: true,
    validation: { notExported: false },
    groupOrder: ["Functions", "Variables", "Classes", "*"],
    sidebar: { autoConfiguration: false },
    hideBreadcrumbs: true,
    sanitizeComments: true,
    useCodeBlocks: true,
    parametersFormat: "table",
    interfacePropertiesFormat: "table",
    classPropertiesFormat: "table",
    typeAliasPropertiesFormat: "table",
    typeDeclarationFormat: "table",
    tableColumnSettings: { hideModifiers: true, hideInherited: true, hideOverrides: true },
    pageTitleTemplates: { module: ({ name }) => entries.find(({ page }) => page === name).name },
  });
  // TypeDoc would name each page after its file, such as tree/dist.
  typedoc.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    const file = context.getSymbolFromReflection(reflection)?.valueDeclaration?.fileName;
    if (file) reflection.name = entries.find(({ types }) => types === resolve(file)).page;
  });

  await typedoc.generateOutputs(await typedoc.convert());
  if (typedoc.logger.hasErrors()) throw new Error("TypeDoc could not write the reference.");
  await writeFile(join(out, "index.md"), indexPage());
}
