import { groupDuplicates } from "@bagwood/bootstrap/internal";
import type { Dataset } from "@bagwood/core";
import { mean } from "@bagwood/core/internal/math";
import type { DataSummary } from "../facts.ts";
import { isDate } from "./times.ts";

/** Counts the independent sampling units: the groups, or else the rows without their duplicates. */
export function countUnits({ groupCount, rowCount, duplicateCount }: DataSummary): number {
  return groupCount ?? rowCount - duplicateCount;
}

/** Describes a dataset in which every row takes part, before its duplicates are grouped. */
export function summariseData(data: Dataset): DataSummary {
  const { target, targetColumn, rowCount, groups, weights, targets } = data;
  const classCounts = data.classes.map(() => 0);
  if (data.task === "classification") for (const code of targets) classCounts[code]!++;
  return {
    target,
    ...(targetColumn && { targetColumn }),
    rowCount,
    groupCount: groups && new Set(groups).size,
    duplicateCount: groupDuplicates(data).duplicateCount,
    weighted: weights !== null,
    features: data.features.map((feature, j) => {
      const present = data.columns[j]!.filter((value) => !Number.isNaN(value)).sort();
      return {
        name: feature.name,
        type: feature.type,
        isDate: isDate(feature),
        missingCount: rowCount - present.length,
        distinctCount: present.reduce(
          (count, value, i) => count + Number(value !== present[i - 1]),
          0,
        ),
      };
    }),
    classes: data.classes.map((label, code) => ({ label, rowCount: classCounts[code]! })),
    targetRange:
      data.task === "regression"
        ? {
            min: targets.reduce((a, b) => Math.min(a, b)),
            mean: mean(targets, weights),
            max: targets.reduce((a, b) => Math.max(a, b)),
          }
        : null,
  };
}
