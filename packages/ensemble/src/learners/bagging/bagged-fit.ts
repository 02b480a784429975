import { leftOutRows } from "@bagwood/bootstrap/internal";
import type { Inputs, LeftOutFit, RunContext } from "@bagwood/core";
import { leftOutOfBag } from "../../validation/out-of-bag/out-of-bag.ts";
import { OutOfBagTally } from "../../validation/out-of-bag/out-of-bag-tally.ts";
import { ensemblePredictor, growEnsemble, type Plan } from "./grow-ensemble.ts";
import { memberFactory } from "./member.ts";
import { voter } from "./voter.ts";

/** Grows an ensemble, and predicts each training row by the members that left it out. */
export async function baggedFit(plan: Plan, context: RunContext): Promise<LeftOutFit> {
  const { base, data } = plan;
  const options = { ...plan.options, outOfBag: true, importance: false };
  const grown = await growEnsemble(
    { ...plan, options, comparesPairs: true },
    context,
    context.checkpoint,
  );
  const { members, combination } = grown;

  async function replay(columns: Inputs["columns"]): Promise<Float64Array> {
    const { bag } = memberFactory(base, data, options, context);
    const altered = { ...data, columns };
    const tally = new OutOfBagTally(data, combination);
    for (const [index, member] of members.entries()) {
      await context.checkpoint();
      const rows = leftOutRows(bag(index), data);
      tally.add({ rows, outputs: await voter(member, data, options).outputsAt(altered, { rows }) });
    }
    return leftOutOfBag(data, { tally, combination }).outputs;
  }
  return {
    predictor: ensemblePredictor(data, grown),
    leftOut: leftOutOfBag(data, { ...grown, tally: grown.tally! }),
    replay,
  };
}
