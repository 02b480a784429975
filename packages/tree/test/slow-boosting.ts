// Boosting's oracle: each quantity from its definition, in 64-bit floats and on the raw values.

/** A row's residual and curvature in each score. */
export function derivativesOf(data, row, scores) {
  const y = data.targets[row];
  if (data.task === "regression") return [{ residual: y - scores[0], curvature: 1 }];
  const odds = scores.map(Math.exp);
  const total = odds.reduce((sum, value) => sum + value, scores.length === 1 ? 1 : 0);
  return odds.map((value, k) => ({
    residual: Number(y === (scores.length === 1 ? 1 : k)) - value / total,
    curvature: (value / total) * (1 - value / total),
  }));
}

/** One round's view of the training rows: `sums(rows, k)` gives G and H + λ for score k. */
export function roundOf(data, train, scores, leafPenalty) {
  const derivatives = scores.map((own, row) => derivativesOf(data, row, own));
  const total = (rows, of) => rows.reduce((sum, row) => sum + data.weights[row] * of(row), 0);
  const curvature = (row) => derivatives[row].reduce((sum, { curvature }) => sum + curvature, 0);
  const curvatures = total(train, curvature) / (scores[0].length > 1 ? 2 : 1);
  const damping = (leafPenalty * Math.sqrt(total(train, () => 1) * curvatures)) / train.length;
  return (rows, k = 0) => [
    total(rows, (row) => derivatives[row][k].residual),
    total(rows, (row) => derivatives[row][k].curvature) + damping,
  ];
}

/** A leaf's step in each score. */
export function stepsOf(data, sums, rows, learningRate) {
  const width = data.classes.length > 2 ? data.classes.length : 1;
  const longest = data.task === "regression" ? Infinity : 4;
  return Array.from({ length: width }, (_, k) => {
    const [residual, curvature] = sums(rows, k);
    return learningRate * Math.max(-longest, Math.min(residual / curvature, longest));
  });
}

/** Every cut of every numeric feature, as a test for going left. */
function everyCut(data) {
  return data.columns.flatMap((column) =>
    [...new Set(column)]
      .filter((value) => !Number.isNaN(value))
      .flatMap((value) => [(row) => column[row] <= value, (row) => !(column[row] > value)]),
  );
}

/** Boosts one score on all the rows by trying every cut, and returns each row's score. */
export function slowBoosting(data, intercept, rounds) {
  const all = [...data.targets.keys()];
  const scores = all.map(() => [intercept]);
  for (const { maxDepth, minSamplesLeaf, symmetric, leafPenalty, learningRate } of rounds) {
    const sums = roundOf(data, all, scores, leafPenalty);
    const fall = (rows) => sums(rows)[0] ** 2 / sums(rows)[1];
    const sides = (rows, isLeft) => [rows.filter(isLeft), rows.filter((row) => !isLeft(row))];
    const gain = (rows, isLeft) => {
      const [left, right] = sides(rows, isLeft);
      if (Math.min(left.length, right.length) < minSamplesLeaf) return 0;
      return Math.max(0, fall(left) + fall(right) - fall(rows));
    };
    const divide = (group) => {
      const cuts = everyCut(data);
      const gains = cuts.map((cut) => group.reduce((sum, rows) => sum + gain(rows, cut), 0));
      const best = cuts[gains.indexOf(Math.max(...gains))];
      return group.flatMap((rows) => (gain(rows, best) > 0 ? sides(rows, best) : [rows]));
    };

    let leaves = [all];
    for (let depth = 0; depth < maxDepth; depth++) {
      leaves = symmetric ? divide(leaves) : leaves.flatMap((rows) => divide([rows]));
    }
    for (const rows of leaves) {
      const [step] = stepsOf(data, sums, rows, learningRate);
      for (const row of rows) scores[row][0] += step;
    }
  }
  return scores.flat();
}
