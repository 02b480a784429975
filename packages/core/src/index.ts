export type { Clock } from "./data/cells/clock-text.ts";
export type { DateOrder } from "./data/cells/date-text.ts";
export type { DecimalMark } from "./data/cells/number-text.ts";
export type { CellOptions } from "./data/columns/typing-context.ts";
export type { Dataset, Inputs, Schema, Task } from "./data/dataset.ts";
export { selectRows } from "./data/dataset.ts";
export type { ModelInput, PredictOptions } from "./data/input/encode-inputs.ts";
export { fromMatrix, type MatrixOptions } from "./data/input/from-matrix.ts";
export {
  type FeatureRow,
  fromRows,
  type LabelOf,
  type RecordOptions,
  type RowRoles,
} from "./data/input/from-rows.ts";
export { type ColumnRoles, fromTable, type TableOptions } from "./data/input/from-table.ts";
export { limits } from "./data/limits.ts";
export {
  type DrawOptions,
  defineSource,
  type Source,
  type SourceDefinition,
} from "./data/source.ts";
export type {
  CategoricalFeature,
  Column,
  Feature,
  Label,
  Notation,
  NumericFeature,
  Table,
} from "./data/table.ts";
export type { Executor, Job } from "./execution/executor.ts";
export type {
  Abilities,
  FitContext,
  LeftOut,
  LeftOutFit,
  Members,
  RunContext,
  Stages,
} from "./learners/abilities.ts";
export type { FitInfo, LearnerDefinition, RowPredictor } from "./learners/define-learner.ts";
export { defineLearner } from "./learners/define-learner.ts";
export type { Learner, Trainer } from "./learners/learner.ts";
export type { LearnerSpec } from "./learners/learner-spec.ts";
export type { Model, Predictor } from "./learners/model.ts";
export type { Estimate } from "./math/estimate.ts";
export type { Random, Seed } from "./math/random.ts";
export { InputError, type InputErrorCode, type Warning } from "./messages/errors.ts";
export type { Language, Part, Text, Wording } from "./messages/wording.ts";
export type { ClassPictures } from "./metrics/pictures/class-pictures.ts";
export type { NumberPictures } from "./metrics/pictures/number-pictures.ts";
export type { Pictures } from "./metrics/pictures/pictures.ts";
export type {
  ClassificationScores,
  ClassScores,
  RegressionScores,
  Scores,
} from "./metrics/scores.ts";
export type { Checkpoint, Progress, RunOptions } from "./options/run-options.ts";
