// Formats 1 and 2, which only `read-model.ts` imports. Format 1 is format 2 without the optional
// fields, and with each tree's numbers as a CBOR array in place of a byte string of its items.
import * as v from "valibot";
import { decodeItem } from "../cbor-reader.ts";
import { priors } from "../graph-record.ts";
import { schemaRecord } from "../schema-record.ts";
import { getOutputLeafKind } from "../trees/tree-block.ts";
import { parseRecord } from "../value-records.ts";
import { legacySumRecord, migrateSum } from "./migrate-sum.ts";
import { type LegacyTree, legacyTreeRecord, migrateTrees } from "./migrate-trees.ts";

const treeList = v.array(legacyTreeRecord);

/** The fields that differ from format 3. The others pass through, and are validated afterwards. */
const legacyBodyRecord = v.object({
  schema: schemaRecord,
  facts: v.looseObject({ voting: v.picklist(["average", "majority"]), priors: v.nullable(priors) }),
  /** Without one, the model is the mean of its trees. */
  sum: v.optional(legacySumRecord),
  trees: treeList,
  spread: v.optional(v.looseObject({ treesBelow: treeList, treesAbove: treeList })),
});

/** Decodes a body of format 1 or 2 as the unvalidated body of format 3. */
export function migrateBody(bytes: Uint8Array): unknown {
  const body = decodeItem(bytes, (path) => path[0] === "trees" && path[2] === "numbers");
  const { schema, facts, sum, trees, spread } = parseRecord(legacyBodyRecord, body);
  const forest = {
    trees: trees.length,
    votes: facts.voting === "majority",
    priors: facts.priors ?? undefined,
  };
  let takenCount = 0;
  const root = migrateSum(sum ?? forest, getOutputLeafKind(schema), (treeCount, leafKind) => {
    takenCount += treeCount;
    return migrateTrees(trees.slice(takenCount - treeCount, takenCount), leafKind, schema.features);
  });
  if (takenCount !== trees.length) throw new Error("its tree count does not match its terms");

  // The trees of a calibration have one more numeric feature, the prediction.
  const calibrationFeatures = [...schema.features, { type: "numeric" } as const];
  const migrateEach = (records: readonly LegacyTree[]): unknown[] =>
    records.flatMap((tree) => migrateTrees([tree], "mean", calibrationFeatures));
  return {
    schema,
    facts,
    root,
    spread: spread && {
      ...spread,
      treesBelow: migrateEach(spread.treesBelow),
      treesAbove: migrateEach(spread.treesAbove),
    },
  };
}
