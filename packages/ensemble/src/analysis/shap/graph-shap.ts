import type { Feature, Inputs } from "@bagwood/core";
import { meanOutputs } from "@bagwood/tree/internal";
import { applyPriors } from "../../model/combine.ts";
import { type ModelNode, type NodeTable, visitNode } from "../../model/graph.ts";
import { addEffect } from "../../model/linear-terms.ts";
import { applyLink, getScoreCount } from "../../model/link.ts";
import { addScaled, rescale } from "../../model/predict-graph.ts";
import { getSummedTrees, getTreeDivisor } from "../../model/tree-ensemble.ts";
import { groupsOf, type ShapJob } from "./shap-job.ts";
import { type Carry, throughLink, throughPriors } from "./through-link.ts";

/** Explains one batch of rows: it takes the result of each job, and then has their SHAP values. */
export interface RunExplainer {
  readonly jobs: readonly {
    readonly job: ShapJob;
    readonly take: (values: Float64Array) => void;
  }[];
  /** For each row, feature and selected output in turn. */
  values(): Float64Array;
}

/** What explaining a node needs, for any rows. */
export interface NodeExplainer {
  /** The expected value of every output, selected or not. */
  readonly base: Float64Array;
  /** The number of jobs for each batch of rows. */
  readonly jobCount: number;
  begin(inputs: Inputs): RunExplainer;
}

interface ShapContext {
  readonly features: readonly Feature[];
  readonly width: number;
  /** The one output to explain. The others are computed only below a node that mixes outputs. */
  readonly outputIndex?: number;
}

/** Creates the explainer of a node, which adds in the same order as its prediction. */
export function createExplainer(node: ModelNode, context: ShapContext): NodeExplainer {
  return visitNode(explainers, node, context);
}

const explainers: NodeTable<ShapContext, NodeExplainer> = {
  "tree-ensemble"(node, context) {
    const groups = groupsOf(getSummedTrees(node));
    const divisor = getTreeDivisor(node);
    const codes = listOutputs(context);
    const base = new Float64Array(context.width);
    for (const tree of groups.flat()) addScaled(base, meanOutputs(tree, context.width));
    return {
      base: rescale(base, divisor),
      jobCount: groups.length,
      begin(inputs) {
        const totals = allocateValues(inputs, context);
        const take = (values: Float64Array): void => addScaled(totals, values);
        return {
          jobs: groups.map((trees) => ({ job: { trees, inputs, codes }, take })),
          values: () => rescale(totals, divisor),
        };
      },
    };
  },
  linear({ terms, intercept }, context) {
    const { features, width } = context;
    const codes = listOutputs(context);
    const base = new Float64Array(width);
    for (const { mean } of terms) addScaled(base, mean);
    const computeValues = (inputs: Inputs): Float64Array => {
      const totals = allocateValues(inputs, context);
      for (const term of terms) {
        const { feature, mean } = term;
        const effects = new Float64Array(inputs.rowCount * width);
        addEffect(term, features[feature]!, inputs.columns[feature]!, effects);
        for (let row = 0; row < inputs.rowCount; row++) {
          const start = (row * features.length + feature) * codes.length;
          for (const [k, code] of codes.entries()) {
            totals[start + k]! += effects[row * width + code]! - mean[code]!;
          }
        }
      }
      return totals;
    };
    return {
      base: rescale(base, 1, intercept),
      jobCount: 0,
      begin: (inputs) => ({ jobs: [], values: () => computeValues(inputs) }),
    };
  },
  "weighted-sum"({ children, divisor = 1, intercept }, context) {
    const childExplainers = children.map(({ node }) => createExplainer(node, context));
    const base = new Float64Array(context.width);
    for (const [i, { weight }] of children.entries()) {
      addScaled(base, childExplainers[i]!.base, weight);
    }
    return {
      base: rescale(base, divisor, intercept),
      jobCount: childExplainers.reduce((count, { jobCount }) => count + jobCount, 0),
      begin(inputs) {
        const runs = childExplainers.map((explainer) => explainer.begin(inputs));
        return {
          jobs: runs.flatMap(({ jobs }) => jobs),
          values() {
            const totals = allocateValues(inputs, context);
            for (const [i, run] of runs.entries()) {
              addScaled(totals, run.values(), children[i]!.weight);
            }
            return rescale(totals, divisor);
          },
        };
      },
    };
  },
  link({ link, child }, context) {
    const width = getScoreCount(link, context.width);
    const inner = createExplainer(child, { features: context.features, width });
    const base = applyLink(inner.base.slice(), width, link);
    return transformExplainer(inner, base, throughLink[link], context);
  },
  "prior-correction"({ priors, child }, context) {
    const inner = createExplainer(child, { features: context.features, width: context.width });
    const base = applyPriors(inner.base.slice(), priors);
    return transformExplainer(inner, base, throughPriors(priors), context);
  },
};

/** Explains a function that mixes the outputs of `inner`, whose values `rescaleRow` maps row by row. */
function transformExplainer(
  inner: NodeExplainer,
  base: Float64Array,
  rescaleRow: Carry,
  context: ShapContext,
): NodeExplainer {
  const { features, width, outputIndex } = context;
  const innerRowLength = features.length * inner.base.length;
  const selectOutputs = (values: Float64Array): Float64Array =>
    outputIndex === undefined ? values : values.filter((_, i) => i % width === outputIndex);
  return {
    base,
    jobCount: inner.jobCount,
    begin(inputs) {
      const run = inner.begin(inputs);
      const computeValues = (): Float64Array => {
        const innerValues = run.values();
        const values = allocateValues(inputs, context);
        for (let row = 0; row < inputs.rowCount; row++) {
          const innerRow = innerValues.subarray(row * innerRowLength, (row + 1) * innerRowLength);
          const rowValues = selectOutputs(rescaleRow(inner.base, innerRow));
          values.set(rowValues, row * rowValues.length);
        }
        return values;
      };
      return { jobs: run.jobs, values: computeValues };
    },
  };
}

function listOutputs({ width, outputIndex }: ShapContext): number[] {
  return outputIndex === undefined ? Array.from({ length: width }, (_, k) => k) : [outputIndex];
}

function allocateValues({ rowCount }: Inputs, context: ShapContext): Float64Array {
  return new Float64Array(rowCount * context.features.length * listOutputs(context).length);
}
