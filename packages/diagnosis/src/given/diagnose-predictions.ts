import type { Dataset, Label } from "@bagwood/core";
import { activeRows, checkDataset, findFeature, outputWidth } from "@bagwood/core/internal/data";
import { spellingOf } from "@bagwood/core/internal/messages";
import { checkOptions, checkValue, type Rules, rule } from "@bagwood/core/internal/options";
import { randomForest } from "@bagwood/ensemble";
import { describeModel } from "../describe.ts";
import type { Diagnosis } from "../diagnosis.ts";
import { Agenda } from "../inquiry/agenda.ts";
import { canBeCut, chooseDesign } from "../inquiry/choose-design.ts";
import type { Scoring } from "../inquiry/inquiry.ts";
import { openTable } from "../inquiry/open-inquiry.ts";
import { bookLocating } from "../locating/locate.ts";
import { type RowOptions, rowRules } from "../locating/row-options.ts";
import { fromOutputs } from "../measuring/assessment.ts";
import { predictByConstant } from "../measuring/baselines.ts";
import { outcomeOf } from "../measuring/estimates.ts";
import type { Measurements } from "../measuring/measure.ts";
import { type ScoringOptions, type SearchOptions, scoringRules, searchRules } from "../options.ts";
import { noChange, withoutColumns } from "../remedies/change.ts";
import { findRemedies } from "../remedies/remedies.ts";
import { conclude } from "../verdicts/conclude.ts";
import { tryCorrections } from "./corrections.ts";
import { readPredicted } from "./read-predicted.ts";

/** Options of {@link diagnosePredictions}. */
export interface DiagnosePredictionsOptions
  extends ScoringOptions,
    RowOptions,
    Pick<SearchOptions, "otherLearners"> {
  /**
   * The features that hold the predictions: numbers, classes, the probability of the second of two
   * classes, or one probability for each. A name that ends in a class, as `p_yes` does, is its.
   */
  readonly predicted: readonly string[];
  /**
   * The class whose probability each of `predicted` holds. Without it the classes are inferred, and a
   * column that ranks its class far below chance is rejected. `model.options` has the classes used.
   */
  readonly predictedClasses?: readonly Label[];
}

const rules: Rules<DiagnosePredictionsOptions> = {
  ...scoringRules,
  ...rowRules,
  otherLearners: searchRules.otherLearners,
  predicted: rule.listOf(rule.text),
  predictedClasses: rule.array,
};

/**
 * Diagnoses a model from its predictions of rows that it was not trained on, without fitting it.
 * The remedies say whether the predictions are calibrated, and whether the features can still
 * predict their residuals. Predicted classes are judged by the error rate, unless `loss` is given.
 *
 * @throws {@link InputError} for an unknown column, or one that does not hold such predictions.
 * @example
 * ```ts
 * import { fromRows } from "@bagwood/core";
 * import { diagnosePredictions } from "@bagwood/diagnosis";
 *
 * const rows = Array.from({ length: 200 }, (_, i) => {
 *   const [size, age] = [(i * 37) % 101, (i * 53) % 47];
 *   return { size, age, price: 3 * size - 2 * age, guess: 3 * size - 46 };
 * });
 * const data = fromRows(rows, { target: "price" });
 * const { remedies } = await diagnosePredictions(data, { predicted: ["guess"] });
 * console.log(remedies[0]?.action); // "correct-residuals"
 * ```
 */
export async function diagnosePredictions(
  data: Dataset,
  options: DiagnosePredictionsOptions,
): Promise<Diagnosis> {
  checkDataset("diagnosePredictions", data);
  checkOptions("diagnosePredictions", options, rules);
  const { predicted, otherLearners = true, onProgress } = options;
  checkValue("diagnosePredictions", "predicted", predicted, rules.predicted);
  const spelling = spellingOf(options.spellOption);
  const columns = predicted.map((name) => findFeature(data, name, "predicted"));
  const { outputs, areLabels, predictedClasses } = readPredicted(
    data,
    columns,
    options.predictedClasses,
  );
  const loss = options.loss ?? (areLabels ? "zero-one" : undefined);
  const table = openTable(withoutColumns(data, predicted), { ...options, loss });
  const scoring = { ...table, design: designFor(table) };
  const given = outputsOfRows(outputs, activeRows(data), outputWidth(data));

  const agenda = new Agenda({ ...scoring.context, onProgress });
  const correct = canBeCut(scoring) && agenda.book(tryCorrections(scoring, given, otherLearners));
  const locate = bookLocating(data, scoring, agenda, options);
  const fitted = { scoring, measured: measureGiven(scoring, given), skipped: [] };
  const model = {
    learner: "predictions",
    options: { predicted, ...(predictedClasses && { predictedClasses }) },
  };
  const standing = { ...describeModel(model, fitted, spelling), scoredBy: "given" as const };
  const picks = correct ? await correct() : [];
  const whereabouts = await locate(fitted.measured.own);
  agenda.finish();

  const own = fitted.measured.own.losses;
  const remedies = findRemedies(scoring, own, picks, null);
  const advice = { trials: [], picks, remedies, combinations: [] };
  // A corrected model is the user's to build, so there is none to recommend.
  const recommended = { actions: [], ...noChange, ...outcomeOf(scoring, own, own) };
  return { ...conclude(fitted, standing, advice, spelling), ...whereabouts(picks), recommended };
}

/** The design of the second models. It depends on no feature, and there may be none. */
function designFor(table: Omit<Scoring, "design">): Scoring["design"] {
  const { data } = table;
  const features = [{ name: data.target, type: "numeric" as const }];
  return chooseDesign(
    { ...table, data: { ...data, features, columns: [data.targets] } },
    randomForest(),
  );
}

function outputsOfRows(outputs: Float64Array, rows: Int32Array, width: number): Float64Array {
  return new Float64Array(rows.length * width).map(
    (_, at) => outputs[rows[Math.floor(at / width)]! * width + (at % width)]!,
  );
}

/** Scores the rows that the design does, which with times are the later ones. */
function measureGiven(scoring: Scoring, given: Float64Array): Measurements {
  const constant = predictByConstant(scoring);
  const outputs = given.map((output, at) => (Number.isNaN(constant.outputs[at]) ? NaN : output));
  const own = fromOutputs(scoring, { outputs });
  return {
    own,
    baselines: { constant },
    curve: [],
    smaller: null,
    parts: null,
    importances: [],
    time: null,
  };
}
