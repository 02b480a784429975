import { InputError, type ModelInput, type PredictOptions } from "@bagwood/core";
import { encodeInputs } from "@bagwood/core/internal/data";
import { predictRules } from "@bagwood/core/internal/learners";
import { phrase } from "@bagwood/core/internal/messages";
import { checkOptions, rule } from "@bagwood/core/internal/options";
import type { LoadedModel } from "../../model/ensemble-model.ts";
import { checkScope } from "../scope/check-scope.ts";
import { clampToBounds, computeHorizonFactor, type Spread, sizesOf } from "./spread.ts";
import { endOf, readTail, roundingSlack } from "./tails.ts";

/** Options of {@link predictionQuantiles}. */
export interface QuantileOptions extends PredictOptions {
  /** The shares, each between 0 and 1. @defaultValue [0.1, 0.5, 0.9] */
  readonly quantiles?: readonly number[];
}

/**
 * Returns, for each row and each share p, the value that its target is below with a chance of p.
 * They come from the same left-out residuals as `predictionIntervals`, and never cross. The
 * interval at level L is the quantiles at (1 ± L) / 2, extended if necessary to include the prediction.
 *
 * @throws {@link InputError} for a model of classes, or one with too few left-out rows.
 * @example
 * ```ts
 * import { friedman1 } from "@bagwood/datasets";
 * import { predictionQuantiles, randomForest } from "@bagwood/ensemble";
 *
 * const model = await randomForest().fit(friedman1().draw(500));
 * const rows = friedman1().draw(3, { seed: 1 });
 * console.log(predictionQuantiles(model, rows, { quantiles: [0.1, 0.5, 0.9] }));
 * ```
 */
export function predictionQuantiles<Row>(
  model: LoadedModel<Row>,
  input: ModelInput<Row>,
  options: QuantileOptions = {},
): number[][] {
  const rules = { ...predictRules, quantiles: rule.listOf(rule.probability) };
  checkOptions("predictionQuantiles", options, rules);
  const { quantiles = [0.1, 0.5, 0.9], onWarning } = options;
  return quantilesOf(model, input, quantiles, { onWarning }).map(({ ends }) => ends);
}

/** Each row's prediction, and its target's quantile at each share. */
export function quantilesOf<Row>(
  model: LoadedModel<Row>,
  input: ModelInput<Row>,
  shares: readonly number[],
  options: PredictOptions,
): { value: number; ends: number[] }[] {
  if (model.task !== "regression") throw new InputError("invalid-option", phrase("notNumbers"));
  const residuals = model.outOfBag?.residualQuantiles ?? [];
  if (residuals.length === 0) throw new InputError("undefined-result", phrase("nothingLeftOut"));
  const { spread } = model;
  const bands = spread?.bands ?? [];

  // For each band and share: how many sizes away the quantile lies, and how far at the least.
  const reaches = (bands.length > 0 ? bands : [{ below: [], above: [] }]).map(({ below, above }) =>
    shares.map((share) => {
      const [tail, sign] = share <= 0.5 ? [below, -1] : [above, 1];
      const outside = Math.min(share, 1 - share);
      const isBeyond = outside + roundingSlack < endOf(tail);
      const allowanceLevel = Math.min(1 - 2 * outside, residuals.length / (residuals.length + 1));
      return {
        sign,
        allowance: (spread?.clusterAllowance ?? 0) * commonMargin(residuals, allowanceLevel),
        sizes: tail.length > 0 ? -readTail(tail, outside) : 0,
        least: isBeyond ? commonMargin(residuals, 1 - 2 * outside) : -Infinity,
      };
    }),
  );

  const inputs = encodeInputs(model.features, input, options);
  const { onWarning } = options;
  if (onWarning) for (const outOfScope of checkScope(model, input)) onWarning(outOfScope);
  const predictions = model.outputs(inputs);
  const sizes = spread && bands.length > 0 ? sizesOf(spread, inputs, predictions) : null;
  return Array.from(predictions, (value, row) => {
    const band = Math.max(
      0,
      bands.findIndex(({ upTo }) => value <= upTo),
    );
    const bounds = getBounds(spread, value);
    const center = clampToBounds(bounds, value);
    const growth = spread?.horizonGrowth;
    const horizonFactor = growth ? computeHorizonFactor(growth, inputs, row) : 1;
    const ends = reaches[band]!.map((reach) => {
      const size = sizes?.[Number(reach.sign * reach.sizes > 0)]?.[row] ?? 0;
      const margin = Math.max(reach.least, reach.sizes * size) + reach.allowance;
      return clampToBounds(bounds, center + reach.sign * margin * horizonFactor);
    });
    return { value, ends };
  });
}

/** The bounds that apply to one prediction. It overrides an untested bound that it exceeds. */
function getBounds(spread: Spread | undefined, prediction: number): Pick<Spread, "low" | "high"> {
  if (spread?.hasTestedBounds) return spread;
  const { low = -Infinity, high = Infinity } = spread ?? {};
  return { low: prediction < low ? -Infinity : low, high: prediction > high ? Infinity : high };
}

/** The ⌈level · (n + 1)⌉-th smallest of the absolute residuals: one margin for every row. */
function commonMargin(residuals: readonly number[], level: number): number {
  if (level === 0) return 0;
  const rank = Math.max(1, Math.ceil(level * (residuals.length + 1) - roundingSlack));
  if (rank <= residuals.length) return residuals[rank - 1]!;
  const highest = Math.floor((1000 * residuals.length) / (residuals.length + 1)) / 1000;
  throw new InputError("too-few-rows", phrase("levelTooHigh", highest, +level.toFixed(9)));
}
