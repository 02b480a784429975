// The kernel's oracle: it tries every split of a node, and scores each from the definition.
import { rowAt } from "@bagwood/core/internal/data";
import { goesLeft, unpackTree } from "../src/plain.ts";

export function weightOf(rows, weights) {
  return rows.reduce((sum, row) => sum + weights[row], 0);
}

/** The weighted mean of the target, or of each class's indicator. */
export function meansOf(data, rows, weights) {
  const total = weightOf(rows, weights);
  const means = new Array(Math.max(data.classes.length, 1)).fill(0);
  for (const row of rows) {
    if (data.task === "regression") means[0] += (weights[row] * data.targets[row]) / total;
    else means[data.targets[row]] += weights[row] / total;
  }
  return means;
}

/** Weighted squared error, or weight × Gini impurity. */
export function impurityOf(data, rows, weights) {
  const means = meansOf(data, rows, weights);
  if (data.task === "regression") {
    return rows.reduce((sum, row) => sum + weights[row] * (data.targets[row] - means[0]) ** 2, 0);
  }
  return weightOf(rows, weights) * means.reduce((gini, share) => gini - share ** 2, 1);
}

/** Every way to split the rows on one feature, as a test for going left. */
function* everySplit(data, feature, rows) {
  const column = data.columns[feature];
  const values = [...new Set(rows.map((row) => column[row]))];
  if (data.features[feature].type === "categorical") {
    for (let subset = 1; subset < 2 ** (values.length - 1); subset++) {
      const chosen = new Set(values.filter((_, i) => (subset >> i) & 1));
      yield (row) => chosen.has(column[row]);
    }
    return;
  }
  for (const threshold of values.filter((value) => !Number.isNaN(value))) {
    yield (row) => column[row] <= threshold;
    if (values.includes(NaN)) yield (row) => !(column[row] > threshold);
  }
}

/** The least impurity that any legal split leaves, or Infinity if there is none. */
export function leastImpurity(data, rows, weights, minSamplesLeaf = 1) {
  let least = Infinity;
  for (const feature of data.features.keys()) {
    for (const isLeft of everySplit(data, feature, rows)) {
      const [left, right] = [rows.filter(isLeft), rows.filter((row) => !isLeft(row))];
      if (Math.min(left.length, right.length) < minSamplesLeaf) continue;
      least = Math.min(least, impurityOf(data, left, weights) + impurityOf(data, right, weights));
    }
  }
  return least;
}

/** Sends the rows of positive weight down a tree, and yields each node with those that reach it. */
export function* visit(tree, data, weights) {
  const nodes = unpackTree(tree);
  const waiting = [{ index: 0, depth: 0, rows: [...weights.keys()].filter((row) => weights[row]) }];
  for (const { index, depth, rows } of waiting) {
    const node = nodes[index];
    if (node.type === "leaf") {
      yield { node, depth, rows };
      continue;
    }
    const isLeft = (row) => goesLeft(node, data.columns[node.feature][row]);
    const [left, right] = [rows.filter(isLeft), rows.filter((row) => !isLeft(row))];
    waiting.push({ index: node.left, depth: depth + 1, rows: left });
    waiting.push({ index: node.left + 1, depth: depth + 1, rows: right });
    yield { node, depth, rows, left, right };
  }
}

/** A tree's outputs, from its spelled-out nodes, one row at a time. */
export function slowOutputs(tree, inputs, width) {
  const nodes = unpackTree(tree);
  const outputs = new Float64Array(inputs.rowCount * width);
  for (let row = 0; row < inputs.rowCount; row++) {
    const values = rowAt(inputs, row);
    let node = nodes[0];
    while (node.type !== "leaf") {
      node = nodes[node.left + (goesLeft(node, values[node.feature]) ? 0 : 1)];
    }
    outputs[row * width] = node.mean;
    for (const { code, share } of node.shares) outputs[row * width + code] = share;
  }
  return outputs;
}
