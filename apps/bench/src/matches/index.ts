import { boostingMatch } from "./boosting.ts";
import { loading } from "./loading.ts";
import { shap } from "./shap.ts";

/** A comparison with workloads of its own. It runs some rounds, and returns a Markdown table. */
type Match = (rounds: number) => Promise<string>;

export const matches: Record<string, Match> = { boosting: boostingMatch, shap, loading };
