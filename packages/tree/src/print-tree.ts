import { InputError, type Language } from "@bagwood/core";
import { en, inEnglish, ja, option, type Piece } from "@bagwood/core/internal/messages";
import type { DescribeOptions, NodeDescription, TreeHolder } from "./describe-tree.ts";
import { branchWording, describeTree, quoteIfNeeded } from "./describe-tree.ts";

/** Past this depth a line gives its depth as a number, so that text grows only with the nodes. */
const deepestIndent = 40;

/** Every rule repeats its whole path, so rules grow with leaves × depth. */
const mostConditions = 5_000_000;

/**
 * Writes a tree as indented text, one node a line.
 *
 * @example
 * ```ts
 * import { decisionTree, fromMatrix, treeText } from "@bagwood/tree";
 *
 * const data = fromMatrix([[1], [2], [8]], [10, 10, 70], { featureNames: ["age"] });
 * console.log(treeText(await decisionTree().fit(data)));
 * // all rows (n = 3)
 * // ├─ age <= 5 or missing → 10 (n = 2)
 * // └─ age > 5 → 70 (n = 1)
 * ```
 */
export function treeText(model: TreeHolder, options?: DescribeOptions): string {
  return treeLines(model, options).map(inEnglish).join("\n");
}

/** The lines of {@link treeText}, in every language. */
export function treeLines(model: TreeHolder, options?: DescribeOptions): Piece[] {
  const margins = [""];
  return describeTree(model, options).map((node, position) => {
    const { depth, parent, branch } = node;
    if (branch === null) return [{ en: "all rows", ja: "すべての行" }, ending(node)];
    const words = [branchWording(branch), ending(node)];
    const isLeft = parent === position - 1;
    const margin = margins[Math.min(depth - 1, deepestIndent)]!;
    if (depth > deepestIndent)
      return [margin, { en: `[depth ${depth}] `, ja: `[深さ ${depth}] ` }, words];
    margins[depth] = margin + (isLeft ? "│  " : "   ");
    return [margin, isLeft ? "├─ " : "└─ ", words];
  });
}

/**
 * Writes a tree as one rule per leaf, such as `if age > 5 and sex in {male} then y = 70 (n = 1)`.
 * Every row meets exactly one rule.
 *
 * @throws {@link InputError} if the rules would hold more than 5 million conditions.
 */
export function treeRules(model: TreeHolder, options?: DescribeOptions): string[] {
  return ruleLines(model, options).map(inEnglish);
}

/** {@link treeRules} in every language. */
export function ruleLines(model: TreeHolder, options?: DescribeOptions): Piece[] {
  const nodes = describeTree(model, options);
  const total = nodes.reduce((sum, { kind, depth }) => sum + (kind === "split" ? 0 : depth), 0);
  if (total > mostConditions) {
    throw new InputError("too-large", {
      en: en`This tree's rules would hold ${total} conditions, but the limit is ${mostConditions}.
        Set ${option("maxDepth")}, or print it as text.`,
      ja: ja`この木のルールは条件が ${total} 個になり、上限の ${mostConditions} 個を超えます。
        ${option("maxDepth")} を指定するか、テキストとして表示してください。`,
    });
  }

  const path: Record<Language, string>[] = [];
  const rules: Piece[] = [];
  for (const node of nodes) {
    const { depth, branch, kind } = node;
    if (branch) {
      const words = branchWording(branch);
      path.length = depth - 1;
      path.push(branch.orMissing ? { en: `(${words.en})`, ja: `(${words.ja})` } : words);
    }
    if (kind === "split") continue;
    const premise = branch
      ? {
          en: `if ${path.map((step) => step.en).join(" and ")} then`,
          ja: `${path.map((step) => step.ja).join(" かつ ")} なら`,
        }
      : { en: "always", ja: "常に" };
    const subject = node.score === undefined ? ` ${quoteIfNeeded(model.target)} =` : "";
    rules.push([premise, `${subject} ${verdict(node)}`]);
  }
  return rules;
}

function ending(node: NodeDescription): string {
  if (node.kind === "split") return ` (n = ${rounded(node.weight)})`;
  return ` → ${verdict(node)}${node.kind === "cut" ? " …" : ""}`;
}

function verdict({ prediction, date, probability, score, weight }: NodeDescription): string {
  const count = `n = ${rounded(weight)}`;
  if (score !== undefined) {
    const whose = prediction === score ? "" : `${quoteIfNeeded(prediction)} `;
    return `${whose}${score < 0 ? "" : "+"}${rounded(score)} (${count})`;
  }
  if (probability === null) return `${date ?? rounded(Number(prediction))} (${count})`;
  return `${quoteIfNeeded(prediction)} (${Math.round(100 * probability)}%, ${count})`;
}

/** Six significant digits, but never fewer than the whole part has. */
function rounded(value: number): number {
  return Math.abs(value) >= 1e5 ? Math.round(value) : Number(value.toPrecision(6));
}
