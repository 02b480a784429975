// The command bundles the libraries, so it lists them as devDependencies, whose releases Changesets
// does not pass on. This writes the changeset that releases the command along with them.
import { writeFileSync } from "node:fs";
import getReleasePlan from "@changesets/get-release-plan";

const { releases } = await getReleasePlan(process.cwd());
const bundled = releases
  .filter(({ name, type }) => name.startsWith("@bagwood/") && type !== "none")
  .map(({ name, newVersion }) => `${name} ${newVersion}`)
  .sort();

if (bundled.length > 0) {
  const changeset = `---\n"bagwood": patch\n---\n\nBuilt with ${bundled.join(", ")}.\n`;
  writeFileSync(".changeset/bundled-libraries.md", changeset);
}
