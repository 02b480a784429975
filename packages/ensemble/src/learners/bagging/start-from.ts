import { type Dataset, InputError, type LearnerSpec, type Schema, type Seed } from "@bagwood/core";
import { en, ja, joined, option } from "@bagwood/core/internal/messages";
import { checksum } from "#checksum";
import type { LoadedModel } from "../../model/ensemble-model.ts";
import { unwrapPriors } from "../../model/graph.ts";
import type { Member } from "./member.ts";

/** The members of models that are not made of trees, which a model does not otherwise show. */
export const otherMembers = new WeakMap<LoadedModel, readonly Member[]>();

/** Tells one training set from another, without keeping either. */
export function checksumData({ columns, targets, weights, groups }: Dataset): number {
  return [...columns, targets, weights, groups].reduce((earlier, values) => {
    if (!values) return earlier;
    return checksum(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), earlier);
  }, 0);
}

/** The fit that would continue a model. */
interface Continuation {
  readonly spec: LearnerSpec;
  readonly seed: Seed;
  readonly dataChecksum: number;
}

/** Returns a model's members, once it is certain that this fit would have made the same ones. */
export function membersToKeep(
  model: LoadedModel,
  schema: Schema,
  fit: Continuation,
): readonly Member[] {
  const differences = [
    memberRecipe(model.spec) !== memberRecipe(fit.spec) && { en: "options", ja: "オプション" },
    String(model.seed) !== String(fit.seed) && { en: "seed", ja: "シード" },
    (model.dataChecksum !== fit.dataChecksum || reading(model) !== reading(schema)) && {
      en: "training data",
      ja: "学習データ",
    },
  ].filter((difference) => difference !== false);
  if (differences.length === 0) return otherMembers.get(model) ?? listMembers(model);
  const [startFrom, nEstimators] = [option("startFrom"), option("nEstimators")];
  throw new InputError("invalid-option", {
    en: en`This fit differs from ${startFrom}'s in its ${joined(differences, " and ")}. To add
      members, change only ${nEstimators}; otherwise fit without ${startFrom}.`,
    ja: ja`この学習は ${startFrom} のモデルと${joined(differences, "と")}が異なります。
      メンバーを足すには ${nEstimators} だけを変え、それ以外の場合は ${startFrom} を外してください。`,
  });
}

/** Reads the members of a bag from its graph. */
function listMembers({ root, trees }: LoadedModel): readonly Member[] {
  const mean = root && unwrapPriors(root);
  return mean?.kind === "weighted-sum" ? mean.children.map(({ node }) => ({ root: node })) : trees;
}

/** What the checksum cannot see: the same numbers may be amounts, or codes of classes and levels. */
function reading({ classes, features }: Schema): string {
  return [classes.length, ...features.map(({ type }) => type)].join();
}

/** The ensemble's options that leave each member as it is. */
const harmless = ["nEstimators", "voting", "threshold", "outOfBag", "importance"];

function memberRecipe(spec: LearnerSpec, ignored: readonly string[] = harmless): string {
  const options = Object.entries(spec.options)
    .filter(([name, value]) => value !== undefined && !ignored.includes(name))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const parts = spec.base ? [spec.base] : (spec.parts ?? []);
  return JSON.stringify([spec.kind, options, ...parts.map((part) => memberRecipe(part, []))]);
}
