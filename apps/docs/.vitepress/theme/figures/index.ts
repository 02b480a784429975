import type { ExperimentName } from "../experiments/index.ts";
import type { Figure, FigureOf } from "../live/definition.ts";
import * as catalogue from "./catalogue.ts";

const matched: { readonly [Name in ExperimentName]: FigureOf<Name> } = { ...catalogue };

/** Each experiment's figure. The types were matched above, so the components need not know them. */
export const figures = matched as unknown as Readonly<Record<ExperimentName, Figure>>;
