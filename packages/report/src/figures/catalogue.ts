// The figures that a document can name.

export { learningCurveFigure, outOfBagFigure, varianceLawFigure } from "./curves.ts";
export { partialDependenceFigure } from "./partial-dependence.ts";
export { agreement, calibration, precisionRecall, residuals } from "./predictions.ts";
export { importancesFigure, ranking } from "./ranking.ts";
export { stackedBars, sweepFigure, termsFigure } from "./terms.ts";
export { treeFigure } from "./tree.ts";
