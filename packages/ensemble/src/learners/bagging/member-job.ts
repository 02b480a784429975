import { leftOutRows } from "@bagwood/bootstrap/internal";
import type { JobTask } from "@bagwood/core/internal/execution";
import { randomStream } from "@bagwood/core/internal/math";
import { splitFeatures } from "@bagwood/tree/internal";
import { type PermutationSums, permutationSums } from "../../analysis/importance/permutation.ts";
import type { LeftOut } from "../../validation/out-of-bag/out-of-bag-tally.ts";
import type { EnsembleOptions } from "./ensemble-options.ts";
import { isTree, type Member, memberFactory, memberPath } from "./member.ts";
import { voter } from "./voter.ts";

/** A run of consecutive members, and what to measure of each. */
export interface MemberBatch {
  readonly first: number;
  readonly count: number;
  readonly options: EnsembleOptions;
  readonly leftOut: boolean;
  /** These members, fitted before, which are now only measured. */
  readonly fitted?: readonly Member[];
}

export interface MemberResult {
  readonly member: Member;
  readonly leftOut?: LeftOut;
  readonly permutations?: PermutationSums;
}

/** Fits members, and scores each on the rows that it left out. The learner is the base learner. */
export const memberTask: JobTask<MemberBatch, MemberResult[]> = {
  name: "members",
  async run({ learner, datasets, path, params }, checkpoint) {
    const data = datasets[0]!;
    const { first, count, options, fitted } = params;
    const factory = memberFactory(learner, data, options, { path, checkpoint });
    const results: MemberResult[] = [];
    for (let index = first; index < first + count; index++) {
      const bag = factory.bag(index);
      const member = fitted?.[index - first] ?? (await factory.fit(index, bag));
      if (!params.leftOut) {
        results.push({ member });
        continue;
      }
      const votes = voter(member, data, options);
      const rows = leftOutRows(bag, data);
      const leftOut = { rows, outputs: await votes.outputsAt(data, { rows }) };
      const permutations = options.importance
        ? await permutationSums(votes, data, leftOut, {
            features: isTree(member) ? splitFeatures(member) : [...data.features.keys()],
            random: randomStream(`${memberPath(path, index)}/permutation`),
          })
        : undefined;
      results.push({ member, leftOut, permutations });
    }
    return results;
  },
};
