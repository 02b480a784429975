import { descriptorsIn } from "@bagwood/core/internal/options";
import { createFlag, type Flag, type Flags } from "./flag.ts";
import { builtInLearners } from "./learner-catalog.ts";

/** A flag is listed under the heading of the first of these learners that takes it. */
const headings = new Map([
  ["tree", "Trees"],
  ["bagging", "Ensembles"],
  ["boosting", "Boosting"],
]);

/** The settings that a command refers to by name. The catalog supplies the others only at run time. */
type NamedSetting = "nEstimators" | "outOfBag" | "threshold";

/** One learner's version of a flag. */
interface Variant {
  readonly learnerName: string;
  readonly flag: Flag;
}

/** A flag for each option of any built-in learner, with every learner's own default. */
export const settingFlags = Object.fromEntries(
  Array.from(collectVariants(), ([option, variants]) => [option, mergeVariants(variants)]),
) as Flags & Record<NamedSetting, Flag>;

function collectVariants(): Map<string, Variant[]> {
  const variants = new Map<string, Variant[]>();
  for (const learnerName of new Set([...headings.keys(), ...builtInLearners.keys()])) {
    for (const [option, descriptor] of descriptorsIn(builtInLearners.get(learnerName)!.options)) {
      const variant = { learnerName, flag: createFlag(descriptor) };
      variants.set(option, [...(variants.get(option) ?? []), variant]);
    }
  }
  return variants;
}

function mergeVariants(variants: readonly Variant[]): Flag {
  const { learnerName, flag } = variants[0]!;
  return {
    ...flag,
    about: describePerLearner(variants, "about")!,
    default: describePerLearner(variants, "default"),
    group: headings.get(learnerName) ?? "Other learners",
  };
}

/** Joins the distinct texts of a field, as in "none; in boosting, 6". One that most learners share names none. */
function describePerLearner(
  variants: readonly Variant[],
  field: "about" | "default",
): string | undefined {
  const learnersByText = new Map<string | undefined, string[]>();
  for (const { learnerName, flag } of variants) {
    learnersByText.set(flag[field], [...(learnersByText.get(flag[field]) ?? []), learnerName]);
  }
  if (learnersByText.size === 1) return variants[0]!.flag[field];
  const conjunction = new Intl.ListFormat("en-GB");
  return Array.from(learnersByText, ([text, names]) =>
    2 * names.length > variants.length ? text : `in ${conjunction.format(names)}, ${text}`,
  ).join("; ");
}
