import type { LeftOut } from "@bagwood/core";
import { outputWidth } from "@bagwood/core/internal/data";
import { rowLosses } from "@bagwood/decomposition/internal";
import type { Scoring } from "../inquiry/inquiry.ts";

/** One loss for each row of the table, NaN where a row is not scored. */
export type Losses = Float64Array;

/** What something predicts for each row that it was not trained on. */
export type Predicted = Omit<LeftOut, "method" | "rows">;

/** Left-out predictions, and what each costs. */
export interface Assessment extends Predicted {
  /**
   * A forest's are corrected to its own number of trees. Their mean is right, but one row's may
   * differ from the loss of its `outputs`, and can even be below 0.
   */
  readonly losses: Losses;
}

/** Scores the rows that have outputs. */
export function fromOutputs(
  { data, loss }: Pick<Scoring, "data" | "loss">,
  predicted: Predicted,
): Assessment {
  const { outputs } = predicted;
  const width = outputWidth(data);
  const losses = rowLosses(data, predicted, { loss }).map((value, row) =>
    Number.isNaN(outputs[row * width]) ? NaN : value,
  );
  return { ...predicted, losses };
}
