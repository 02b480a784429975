export type { Language } from "@bagwood/core";
export { termColours } from "./colours.ts";
export type { FigureOptions } from "./figures/canvas.ts";
export { importancesFigure } from "./figures/importances.ts";
export { learningCurveFigure } from "./figures/learning-curve.ts";
export { type OutOfBagResult, outOfBagFigure } from "./figures/out-of-bag.ts";
export { partialDependenceFigure } from "./figures/partial-dependence.ts";
export { sweepFigure } from "./figures/sweep.ts";
export { type NamedTerms, type TermsResult, termsFigure } from "./figures/terms.ts";
export { treeFigure, treeSvg } from "./figures/tree.ts";
export { varianceLawFigure } from "./figures/variance-law.ts";
export {
  comparisonReport,
  correlationReport,
  type DiagnosisReportOptions,
  diagnosisReport,
  modelReport,
  type ReportOptions,
  sweepReport,
} from "./reports.ts";
export type { DependenceResult, ImportanceResult } from "./series.ts";
export type { Inspection } from "./views/model.ts";
