// For Bagwood's own command: documents, and the renderer that loads neither Plot nor a DOM. It may
// change in any release.
export * from "./document.ts";
export { range, termNames, withCommas } from "./names.ts";
export { renderText } from "./render/text.ts";
export * from "./views/comparison.ts";
export * from "./views/correlation.ts";
export * from "./views/diagnosis.ts";
export * from "./views/explain-terms.ts";
export { modelView } from "./views/model.ts";
export { taskNames } from "./views/summary.ts";
export * from "./views/sweep.ts";
export { describeProtocol, isClear } from "./views/terms.ts";
