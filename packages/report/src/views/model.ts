import type { Pictures, Schema, Scores, Warning } from "@bagwood/core";
import { countOf, en, ja, option, type Piece, showCount } from "@bagwood/core/internal/messages";
import type { Decision, Importance, LoadedModel, PartialDependence } from "@bagwood/ensemble";
import type { NodeDescription } from "@bagwood/tree";
import * as doc from "../document.ts";
import { curveSection, dependenceSection, importanceSection } from "./explanations.ts";
import { picturesSection } from "./pictures.ts";
import { decisionSection, scoresSection } from "./scores.ts";
import { columnsSection, summary } from "./summary.ts";

/** A fitted model, and whatever has been worked out about it. Each part given gets a section. */
export interface Inspection {
  /** The model to describe, fitted or loaded. */
  readonly model: Schema &
    Partial<
      Pick<
        LoadedModel,
        | "spec"
        | "seed"
        | "nEstimators"
        | "outOfBag"
        | "dataWarnings"
        | "chosen"
        | "root"
        | "threshold"
      >
    >;
  /** From `evaluate`. With its option `pictures`, they are drawn too. */
  readonly scores?: Scores & { readonly pictures?: Pictures };
  /** From `chooseThreshold`. */
  readonly decision?: Decision;
  /** From `importances`. */
  readonly importances?: readonly Importance[];
  /** The method that `importances` was asked for. @defaultValue "permutation" */
  readonly importanceMethod?: "permutation" | "impurity";
  /** From `partialDependence`, one for each feature to draw. */
  readonly dependence?: readonly PartialDependence[];
  /** From `describeTree`. A `maxDepth` of 3 fits a page. */
  readonly tree?: readonly NodeDescription[];
}

/** What only the command knows. */
interface Context {
  readonly learner?: string;
  /** The rows that the model was trained on. */
  readonly rowCount?: number;
  /** Which tree is shown, counting from 1, and how a terminal writes it. */
  readonly outline?: { position: number; count: number; lines: readonly Piece[] };
}

/** Duplicate rows are reported both by the fit and by the data checks, and are listed once. */
function listWarnings({ outOfBag, dataWarnings = [] }: Inspection["model"]): Warning[] {
  const isRepeated = ({ code }: Warning): boolean =>
    dataWarnings.some((other) => other.code === code);
  return [...(outOfBag?.warnings ?? []).filter((warning) => !isRepeated(warning)), ...dataWarnings];
}

/** Returns whose error an importance measures: one tree's, one member's or the whole model's. */
function getImportanceUnit({ model, importanceMethod }: Inspection): "tree" | "member" | "model" {
  const { root, spec, outOfBag } = model;
  if (outOfBag?.method === "forward" && importanceMethod !== "impurity") return "model";
  const mean = root?.kind === "prior-correction" ? root.child : root;
  if (!mean || mean.kind === "tree-ensemble") return "tree";
  return spec?.kind === "bagging" ? "member" : "model";
}

/** What `train`, `evaluate` and `inspect` show. */
export function modelView(inspection: Inspection, context: Context = {}): doc.ResultDocument {
  const { model, scores, importances = [], importanceMethod: method, dependence = [] } = inspection;
  const { target, targetColumn, task, features, outOfBag, nEstimators } = model;
  const { learner, rowCount } = context;
  const per = getImportanceUnit(inspection);
  const loss = task === "regression" ? "squared" : "zero-one";
  const columns = features.map((feature) =>
    feature.type === "numeric"
      ? { ...feature, isDate: feature.dateFormat !== undefined }
      : { ...feature, distinctCount: feature.levels.length },
  );
  return {
    title: { en: en`A model of ${target}`, ja: ja`${target} のモデル` },
    warnings: listWarnings(model),
    summary: summary({ ...model, learner, rows: !!rowCount && showCount(rowCount) }),
    body: [
      scoresSection(model, scores),
      decisionSection(model, inspection.decision),
      picturesSection((scores ?? outOfBag)?.pictures, targetColumn),
      outOfBag && curveSection({ loss, targetColumn, errors: outOfBag.curve, nEstimators }),
      importanceSection({ importances, method, targetColumn }, { task, per, most: 15 }),
      dependenceSection(dependence, model),
      treeSection(inspection, context),
      columnsSection(columns),
    ],
  };
}

function treeSection({ tree, model }: Inspection, { outline }: Context): doc.Content {
  if (!tree) return null;
  const count = outline?.count ?? model.nEstimators ?? 1;
  const [all, position] = [count, outline?.position ?? 1].map(showCount);
  const isOnly = count <= 1;
  const title = isOnly
    ? { en: "The tree", ja: "決定木" }
    : { en: `One of the ${all} trees`, ja: `${all} 本のうちの 1 本` };
  const which = { en: `Tree ${position} of ${all}`, ja: `${all} 本中 ${position} 本目の木` };
  const cut = tree.find(({ kind }) => kind === "cut");
  const depth = cut && {
    en: en`, to ${countOf(cut.depth, "level")} (${option("maxDepth")} shows more)`,
    ja: ja`（${countOf(cut.depth, "level")} まで。続きは ${option("maxDepth")} で表示）`,
  };
  const instead: doc.Content = outline && { kind: "lines", lines: outline.lines };
  return doc.section(
    title,
    outline && doc.lead([isOnly ? title : which, depth]),
    doc.detail(doc.picture(["treeFigure", tree]), instead),
    tree[0]?.score !== undefined && {
      en: "These numbers are what the tree adds to a score, before any averaging.",
      ja: "これらの数値は、平均する前のスコアにこの木が加える量です。",
    },
    doc.note({
      en: en`Each line gives a condition, what the tree would predict there, and the training rows
        that reached it. A filled dot is a leaf, and … marks a branch that goes on.`,
      ja: "各行は、条件、そこでの予測、そこに届いた訓練データの行数を示します。塗りつぶした点は葉で、… は続きのある枝です。",
    }),
  );
}
