import { detectPersonalCells, hasPersonalHeader } from "../personal/detect-personal.ts";
import type { Candidate } from "./plan.ts";

/** Whether a column's cells identify people, so that no message may quote one. */
export function isPersonalCandidate({ name, raw, feature }: Candidate): boolean {
  if (feature) return feature.personal === true;
  // This spares the columns of plain numbers, of which a table may have thousands.
  if (raw.texts.length < 5 && raw.plainCount > 0 && !hasPersonalHeader(name)) return false;
  return detectPersonalCells(name, raw.forms.length, (row) => raw.textAt(row)) !== undefined;
}
