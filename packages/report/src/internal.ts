// For Bagwood's own apps, whose figures should look like these. It may change in any release.
export { accent, classColours } from "./colours.ts";
export { amountAxis, countAxis, errorAxis, shareAxis } from "./figures/axes.ts";
export { type Drawing, draw } from "./figures/draw.ts";
export { diagonal, guide, type Point, type Series } from "./figures/marks.ts";
export { termNames } from "./names.ts";
export { renderPage } from "./render/page.ts";
export { lowestError } from "./series.ts";
export { diagnosisView, evidenceView } from "./views/diagnosis.ts";
