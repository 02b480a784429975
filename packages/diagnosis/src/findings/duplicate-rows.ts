import { describeDuplicates } from "@bagwood/bootstrap/internal";
import type { Finding } from "./finding.ts";

/** `count` rows, a `share` of all, are duplicates of another, target included. */
export const duplicateRows: Finding<{
  readonly code: "duplicate-rows";
  readonly count: number;
  readonly share: number;
}> = {
  detect: ({ summary: { duplicateCount: count, rowCount } }) =>
    count > 0 ? [{ code: "duplicate-rows", count, share: count / rowCount }] : [],
  word: describeDuplicates,
};
