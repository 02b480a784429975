export {
  type CatalogueEntry,
  catalogue,
  findDataset,
  type GeneratorEntry,
  type TableEntry,
} from "./catalog.ts";
export type { NoOptions } from "./mixture.ts";
export { ringnorm, threenorm, twonorm } from "./normal-sources.ts";
export {
  bumps,
  friedman1,
  friedman2,
  friedman3,
  linear,
  type NoiseOptions,
  peak20,
} from "./regression-sources.ts";
export { type BreastCancerRow, breastCancer, breastCancerRows } from "./tables/breast-cancer.ts";
export { type DiabetesRow, diabetes, diabetesRows } from "./tables/diabetes.ts";
export { type IrisRow, iris, irisRows } from "./tables/iris.ts";
export { type PenguinsRow, penguins, penguinsRows } from "./tables/penguins.ts";
export { type WineRow, wine, wineRows } from "./tables/wine.ts";
export { waveform } from "./waveform.ts";
