import type { Dataset, RunContext } from "@bagwood/core";
import { activeRows, outputWidth } from "@bagwood/core/internal/data";
import { rowLoss } from "@bagwood/decomposition/internal";
import { combinationFor, growEnsemble, splitOptions, voter } from "@bagwood/ensemble/internal";
import { denseOutputs } from "@bagwood/tree/internal";
import type { DiagnosedModel } from "../facts.ts";
import { inOrder, type Step } from "../inquiry/agenda.ts";
import { type Split, subset } from "../inquiry/design.ts";
import { isQuadratic, measuringTrees, scaled, treeOf } from "../inquiry/forest.ts";
import type { Scoring } from "../inquiry/inquiry.ts";
import type { Assessment, Losses } from "./assessment.ts";
import { LossTally } from "./loss-tally.ts";

/** A forest, scored. */
export interface ForestAssessment extends Assessment {
  /** The losses to expect with `otherSize` trees. */
  readonly otherLosses: Losses;
  /** The out-of-bag error after each tree, if it was scored out of bag. */
  readonly curve: readonly number[];
}

/** Where and how thoroughly to score. */
interface ForestRequest {
  readonly splits?: readonly Split[];
  /** The trees to grow out of bag, however many the forest has. */
  readonly trees?: number;
  readonly otherSize?: number;
  /** Whether its AUC is wanted, which out of bag takes more work. */
  readonly ranks?: boolean;
}

/** The share of a bootstrap's trees that leave a given row out. */
const leftOutShare = Math.exp(-1);

/** Finds the loss of a forest on each row, at the forest's own number of trees. */
export function assessForest(
  scoring: Scoring,
  forest: DiagnosedModel,
  request: ForestRequest = {},
): Step<ForestAssessment> {
  const { data, design } = scoring;
  const { splits = design.splits, otherSize = Infinity, ranks } = request;
  const measuring = measuringTrees(scoring, forest);
  // Every tree predicts a held-out row, so half as many give it more predictions than out of bag.
  const trees = splits[0]!.test ? Math.ceil(measuring / 2) : (request.trees ?? measuring);
  const { nEstimators, threshold } = forest.options;
  const width = outputWidth(data);

  const scoreInto = (into: ForestAssessment, split: Split): Step<Grown> => {
    const share = split.train.length / data.rowCount;
    return {
      cost: trees * share,
      fits: 1,
      async run(context) {
        const grown = await growOn(
          scoring,
          scaled(forest, share),
          { ...split, trees, ranks },
          context,
        );
        for (const [i, row] of (split.test ?? split.train).entries()) {
          into.losses[row] = grown.tally.lossAt(i, nEstimators);
          into.otherLosses[row] = grown.tally.lossAt(i, otherSize);
          into.outputs.set(grown.tally.outputsAt(i), row * width);
        }
        return grown;
      },
    };
  };
  const trained = splits.reduce((total, { train }) => total + train.length, 0);
  return {
    cost: (trees * trained) / data.rowCount,
    fits: splits.length,
    async run(context) {
      const unscored = (count: number): Float64Array => new Float64Array(count).fill(NaN);
      const [losses, otherLosses] = [unscored(data.rowCount), unscored(data.rowCount)];
      const result = { losses, otherLosses, outputs: unscored(data.rowCount * width), curve: [] };
      const [first] = await inOrder(splits.map((split) => scoreInto(result, split))).run(context);
      const folds = splits[0]!.test ? splits.map(({ test }) => test!) : undefined;
      return { ...result, threshold, folds, curve: first!.curve, aucBias: first!.aucBias };
    },
  };
}

interface Grown extends Pick<ForestAssessment, "curve" | "aucBias"> {
  readonly tally: LossTally;
}

async function growOn(
  { data: whole, loss }: Scoring,
  forest: DiagnosedModel,
  { train, test, trees, ranks }: Split & { trees: number; ranks?: boolean },
  context: RunContext,
): Promise<Grown> {
  const data = subset(whole, train);
  const scored: Dataset = test ? subset(whole, test) : data;
  const options = { ...splitOptions(forest.options).own, nEstimators: trees, outOfBag: !test };
  const { nEstimators, threshold } = forest.options;
  const treesPerRow = trees * (test ? 1 : leftOutShare);
  const tally = new LossTally(scored, {
    loss: rowLoss(data, { loss }, threshold),
    priors: combinationFor(data, options).priors,
    teamSize: isQuadratic(loss, forest) ? 1 : Math.min(nEstimators, Math.ceil(treesPerRow / 3)),
    nEstimators,
  });
  const rows = activeRows(scored);
  const grown = await growEnsemble(
    {
      base: treeOf(forest),
      data,
      options,
      path: context.path,
      comparesPairs: ranks,
      onMember: ({ member, leftOut }) =>
        tally.add(
          leftOut
            ? { ...leftOut, outputs: denseOutputs(leftOut.outputs, outputWidth(data)) }
            : { rows, outputs: voter(member, data, options).outputs(scored) },
        ),
    },
    context,
    context.checkpoint,
  );
  const aucBias = grown.pairs?.aucBias((row, code) => tally.outputsAt(row)[code]!);
  return { tally, curve: grown.tally?.curve ?? [], aucBias };
}
