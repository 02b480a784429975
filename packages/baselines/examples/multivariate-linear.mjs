// Wraps a model from npm as a learner:
//   bagwood decompose friedman1 --learner ./multivariate-linear.mjs
import { defineLearner } from "@bagwood/core";
import LinearRegression from "ml-regression-multivariate-linear";

export default defineLearner({
  name: "multivariate-linear",
  options: { intercept: true },
  fit(x, y, { task, features, weights, options }) {
    // The package would read codes as amounts and ignore weights, so refuse what it cannot do.
    const numeric = features.every(({ type }) => type === "numeric");
    if (task !== "regression" || !numeric || weights || x.some((row) => row.includes(NaN))) {
      throw new Error("it needs a numeric target and features, with no weights or missing values.");
    }
    const outputs = y.map((target) => [target]);
    const model = new LinearRegression(x, outputs, { ...options, statistics: false });
    return (row) => model.predict(row)[0];
  },
});
