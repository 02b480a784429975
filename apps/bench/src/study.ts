// Runs one of the long measurements that the docs quote: `study NAME [ARGUMENTS]`.
import { readdirSync } from "node:fs";

const names = readdirSync(new URL("studies", import.meta.url))
  .filter((file) => file.endsWith(".js"))
  .map((file) => file.slice(0, -".js".length));
const [name = ""] = process.argv.splice(2, 1);

if (names.includes(name)) {
  await import(`./studies/${name}.js`);
} else {
  console.error(`Name a study: ${names.join(", ")}.`);
  process.exitCode = 2;
}
