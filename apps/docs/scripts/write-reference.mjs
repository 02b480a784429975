// Writes reference/, from the built libraries' TSDoc and the command's own definitions.
import { rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { commandsPage } from "./commands-page.mjs";
import { writeLibraryPages } from "./library-pages.mjs";

const definitions = createRequire(import.meta.url)("bagwood/commands.json");

await rm("reference", { recursive: true, force: true });
await writeLibraryPages("reference");
await writeFile("reference/cli.md", commandsPage(definitions));
