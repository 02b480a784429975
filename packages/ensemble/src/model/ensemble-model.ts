import type {
  Estimate,
  Label,
  LearnerSpec,
  LeftOut,
  Model,
  Pictures,
  Scores,
  Seed,
  Warning,
} from "@bagwood/core";
import type { Tree } from "@bagwood/tree/internal/plain";
import type { Spread } from "../analysis/conformal/spread.ts";
import type { Profile } from "../analysis/drift/profile.ts";
import type { ValidationScope } from "../analysis/scope/validation-scope.ts";
import type { Convergence } from "../validation/out-of-bag/out-of-bag-tally.ts";
import type { LastValueBaseline } from "../validation/time-series/last-value-comparison.ts";
import type { Combination } from "./combine.ts";
import type { ModelNode } from "./graph.ts";

/** The training rows, each predicted by only the members that left it out. */
export interface OutOfBag<Y extends Label = Label> {
  /** How the rows were left out. @defaultValue "out-of-bag" */
  readonly method?: LeftOut["method"];
  /** The mean squared error or the error rate. It is NaN, with a warning, if `rowCount` is 0. */
  readonly error: number;
  /** The rows that at least one member left out. No other row is scored. */
  readonly rowCount: number;
  /** One for each training row, `null` where it is not scored. Empty in a loaded model. */
  readonly predictions: readonly (Y | null)[];
  /** The same for the probability of the second of two classes. Absent in a loaded model. */
  readonly probabilities?: readonly (number | null)[];
  /** `null` if `rowCount` is 0. */
  readonly scores: Scores<Y> | null;
  /** The predictions against the truth, to draw. Absent with no scores, and in a loaded model. */
  readonly pictures?: Pictures;
  /** The error after each member. */
  readonly curve: readonly number[];
  /** What more members would give, or `null` if no row was left out twice. */
  readonly convergence: Convergence | null;
  /** Evenly spaced quantiles of the absolute residuals, for intervals. Empty for classes. */
  readonly residualQuantiles: readonly number[];
  /** With times, the baseline that repeats the last known target, on the same rows. */
  readonly lastValue?: LastValueBaseline;
  /** What may make these scores untrustworthy. */
  readonly warnings: readonly Warning[];
}

/** Everything that is known of a fitted ensemble, apart from its schema and its members. */
interface EnsembleFacts<Bag> extends Combination {
  /** The learner that made it. */
  readonly spec: LearnerSpec;
  /** The seed that it was fitted with. */
  readonly seed: Seed;
  /** Bagging's number of members, which `"auto"` may have chosen. Otherwise the number of trees. */
  readonly nEstimators: number;
  /** What the learner settled on by itself, such as a penalty or a number of rounds. */
  readonly chosen?: Readonly<Record<string, number>>;
  /** `null` for a lone tree, and with `outOfBag: false`. */
  readonly outOfBag: Bag;
  /** For each feature, if fitted with `importance: true`. Read it through `importances`. */
  readonly permutationImportance: readonly Estimate[] | null;
  /** For numbers, what intervals and quantiles follow. Absent without left-out rows. */
  readonly spread?: Spread;
  /** For classes, the calibration of prediction sets over all rows. Absent without left-out rows. */
  readonly setCutoffs?: readonly number[];
  /** The same for each class, which takes precedence. Absent in a model of format 1 or 2. */
  readonly classCutoffs?: readonly (readonly number[])[];
  /** What `checkDrift` compares new rows with. */
  readonly profile?: Profile;
  /** The warnings about its training data, from `attachDataWarnings`. */
  readonly dataWarnings?: readonly Warning[];
  /** What `checkScope` compares new rows with. Absent if validation is not known to be limited. */
  readonly scope?: ValidationScope;
  /** A checksum of the training data, which `startFrom` compares. `null` for a lone tree. */
  readonly dataChecksum: number | null;
}

/** A fitted ensemble. */
export interface EnsembleModel<Row = unknown, Y extends Label = Label, Bag = OutOfBag<Y>>
  extends Model<Row, Y>,
    EnsembleFacts<Bag> {
  /** Every tree in it, which may be none. */
  readonly trees: readonly Tree[];
  /** Its graph, whose layout may change. Absent if it is made of a user's own models. */
  readonly root?: ModelNode;
}

/** A model from a file. A lone tree is loaded as an ensemble of one. */
export type LoadedModel<Row = unknown, Y extends Label = Label> = EnsembleModel<
  Row,
  Y,
  OutOfBag<Y> | null
>;
