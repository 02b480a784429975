import type { Fold } from "@bagwood/bootstrap/internal";
import { type Dataset, selectRows } from "@bagwood/core";
import type { JobTask } from "@bagwood/core/internal/execution";
import { mean } from "@bagwood/core/internal/math";
import type { Effect } from "../../model/linear-terms.ts";
import type { Link } from "../../model/link.ts";
import { type Design, encodeRows, planDesign } from "./design.ts";
import { minimise } from "./minimise.ts";
import { familyOf, type Problem, penalisedLoss, squaredErrors } from "./objective.ts";
import { filterSupportedRows } from "./supported-rows.ts";

export interface PathRequest extends Fold {
  /** Descending, so that each fit starts near its end. */
  readonly penalties: readonly number[];
  readonly pieces: number;
  readonly tolerance: number;
  /** The coefficients of an earlier fit to the same rows, as a warm start. */
  readonly start?: Float64Array;
}

/** The fits to one set of rows, at each penalty. */
export interface Path {
  readonly design: Design;
  /** A numeric target is fitted as `(target − centre) / unit`. */
  readonly centre: number;
  readonly unit: number;
  readonly coefficients: readonly Float64Array[];
  /** On the `test` rows that the training rows support, in the units of the target and the weights. */
  readonly errors: readonly number[];
}

export const pathTask: JobTask<PathRequest, Path> = {
  name: "linear",
  async run({ datasets, params }, checkpoint) {
    const { penalties, pieces, tolerance } = params;
    const train = selectRows(datasets[0]!, params.train);
    const family = familyOf(train.classes.length);
    const meanWeight = train.weights ? mean(train.weights) : 1;
    const weightsOf = ({ weights, rowCount }: Dataset): Float64Array =>
      weights?.map((weight) => weight / meanWeight) ?? new Float64Array(rowCount).fill(1);
    const design = planDesign(train, weightsOf(train), pieces);
    const { centre, unit } = targetScale(train, weightsOf(train));
    const pose = (data: Dataset): Problem => ({
      rows: encodeRows(design, data),
      targets: data.targets.map((target) => (target - centre) / unit),
      weights: weightsOf(data),
      family,
    });
    const problem = pose(train);
    const test = pose(
      selectRows(datasets[0]!, filterSupportedRows(datasets[0]!, train, params.test)),
    );
    const objectiveAt = penalisedLoss(problem, design.columnCount);

    const coefficients: Float64Array[] = [];
    const errors: number[] = [];
    let fit: Float64Array = params.start ?? new Float64Array(design.columnCount * family.width);
    for (const penalty of penalties) {
      fit = await minimise(objectiveAt(penalty), fit, tolerance, checkpoint);
      coefficients.push(fit);
      errors.push(squaredErrors(test, fit) * meanWeight * unit * unit);
    }
    return { design, centre, unit, coefficients, errors };
  },
};

/** Concatenates two paths on the same rows. */
export function joinPaths(first: Path, second: Path): Path {
  return {
    ...first,
    coefficients: [...first.coefficients, ...second.coefficients],
    errors: [...first.errors, ...second.errors],
  };
}

function targetScale(
  { task, targets }: Dataset,
  weights: Float64Array,
): Pick<Path, "centre" | "unit"> {
  if (task === "classification") return { centre: 0, unit: 1 };
  // From the first target, so that the mean of equal numbers is exactly that number.
  const gaps = targets.map((target) => target - targets[0]!);
  const unit = gaps.reduce((most, gap) => Math.max(most, Math.abs(gap)), 0);
  return { centre: targets[0]! + mean(gaps, weights), unit: unit || 1 };
}

/** One fit of a path, in the units of the table. */
export function termsOf(
  { design, centre, unit, coefficients }: Path,
  step: number,
  classCount: number,
): { effects: Effect[]; intercept: number[]; link?: Link } {
  const { link, width } = familyOf(classCount);
  const at = (column: number, scale = unit): number[] =>
    Array.from(
      { length: width },
      (_, k) => coefficients[step]![k * design.columnCount + column]! * scale,
    );
  const effects = design.codings.flatMap(({ first, count, ramps }, feature): Effect[] => {
    const missing = at(first + count);
    if (!ramps) {
      const levels = Array.from({ length: count }, (_, level) => at(first + level));
      return [{ feature, coefficients: levels.flat(), missing }];
    }
    const none = missing.map(() => 0);
    if (count === 0) return [{ feature, coefficients: none, low: 0, high: 0, missing }];
    return ramps.map(({ spread, ...ramp }, k) => ({
      feature,
      coefficients: at(first + k, unit / spread),
      ...ramp,
      missing: k === 0 ? missing : none,
    }));
  });
  return { effects, intercept: at(0).map((value) => centre + value), ...(link && { link }) };
}
