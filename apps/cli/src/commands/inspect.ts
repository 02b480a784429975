import { InputError } from "@bagwood/core";
import { schemaOf } from "@bagwood/core/internal/data";
import { en, ja, option } from "@bagwood/core/internal/messages";
import { checkValue, rule } from "@bagwood/core/internal/options";
import { importances, type LoadedModel, partialDependence } from "@bagwood/ensemble";
import { isForest } from "@bagwood/ensemble/internal";
import { pickColumn } from "@bagwood/read";
import { modelView } from "@bagwood/report/internal/text";
import { type DescribeOptions, describeTree, treeRules } from "@bagwood/tree";
import { ruleLines, treeLines } from "@bagwood/tree/internal";
import type { FlagsOf } from "../definitions/commands.ts";
import { readFlags } from "../definitions/data-flags.ts";
import { openModel } from "../input/model-file.ts";
import { readFile } from "../input/read-file.ts";
import { refuseFlags } from "../input/refuse-flags.ts";
import { outOfBagJson } from "../output/out-of-bag-json.ts";
import type { Run } from "../session.ts";

type Flags = FlagsOf<"inspect">;

export const run: Run<"inspect"> = async ([path], flags, session) => {
  const model = await openModel(path!);
  const { spec, seed, features, trees, nEstimators, chosen, outOfBag } = model;
  const shown = treeToShow(model, flags);
  const tree = shown && describeTree(model, shown);
  const rules = flags.rules ? treeRules(model, shown) : undefined;

  const method = importanceMethod(model, flags);
  const ranking = importances(model, { method });
  const { data } = flags;
  const noData = { en: "there is no --data FILE", ja: "--data FILE の指定がない" };
  if (data === undefined) refuseFlags(["feature", readFlags], flags, noData);
  const read = data === undefined ? undefined : await readFile(data, flags, session, { features });
  read?.warnings.forEach(session.warn);
  const featureNames = features.map(({ name }) => name);
  const followed = flags.feature ?? ranking.slice(0, 3).map(({ feature }) => feature);
  const dependence = (read ? followed : []).map((name) =>
    partialDependence(model, read!.table, {
      // A calendar part is a feature, but no column of the file.
      feature: featureNames.includes(name) ? name : pickColumn(read!.table, name).name,
      gridSize: 12,
      seed: flags.seed,
      onWarning: session.warn,
    }),
  );
  const ranked = { importanceMethod: method, importances: ranking };
  const lines = shown ? (rules ? ruleLines : treeLines)(model, shown) : [];
  const outline = shown && { position: shown.index + 1, count: trees.length, lines };
  const fitted = { learner: spec.kind, spec, seed, nEstimators, ...schemaOf(model), chosen };
  const explained = { ...ranked, partialDependence: dependence, tree, rules };
  const svg = async (): Promise<string> =>
    (await import("@bagwood/report")).treeSvg(tree!, { language: flags.language });
  return {
    json: { ...fitted, outOfBag: outOfBagJson(outOfBag), ...explained },
    document: modelView({ model, ...ranked, dependence, tree }, { outline }),
    files: { svg },
  };
};

/** A tree of a forest is a model in itself. One of any other model is a small correction, shown only on request. */
function treeToShow(model: LoadedModel, flags: Flags): Required<DescribeOptions> | undefined {
  const { spec, root, trees } = model;
  const treeFlags = ["tree", "maxDepth", "rules", "svg"] as const;
  if (trees.length === 0) {
    refuseFlags(treeFlags, flags, { en: "this model has no trees", ja: "このモデルには木がない" });
  }
  if (!isForest(root!) && !treeFlags.some((name) => name in flags)) return undefined;
  const position = flags.tree ?? 1;
  checkValue("inspect", "tree", position, rule.integer(1, trees.length));
  return { index: position - 1, maxDepth: flags.maxDepth ?? (spec.kind === "tree" ? 4 : 2) };
}

function importanceMethod(model: LoadedModel, { importance }: Flags): "permutation" | "impurity" {
  if (model.permutationImportance) return importance ?? "permutation";
  if (importance !== "permutation") return "impurity";
  const [without, other] = [option("importance", false), option("importance", "impurity")];
  throw new InputError("undefined-result", {
    en: en`This model has no permutation importance, which is measured on left-out rows while an
      ensemble is fitted. Train one without ${without}, or use ${other}.`,
    ja: ja`このモデルには並べ替え重要度がありません。これはアンサンブルの学習中に、取り分けた行で測るものです。
      ${without} を付けずに学習するか、${other} を指定してください。`,
  });
}
