import type { Column, Label, Warning } from "@bagwood/core";
import { en, ja, show, warning } from "@bagwood/core/internal/messages";
import { fold } from "../names.ts";

/** Warns of categories such as "Yes" and "yes", which may be one but are kept apart. */
export function similarCategories(column: Column): Warning[] {
  const seen = new Map<string, Label>();
  for (const level of column.type === "categorical" ? column.levels : []) {
    const key = fold(String(level));
    const other = seen.get(key);
    seen.set(key, level);
    if (other === undefined) continue;
    const [name, one, two] = [{ column: column.name }, show(other), show(level)];
    const wording = {
      en: en`Column ${name} holds both ${one} and ${two}, which count as different categories. If they
        are one, write them alike.`,
      ja: ja`列 ${name} の ${one} と ${two} は、別のカテゴリとして扱います。同じものであれば、表記を
        そろえてください。`,
    };
    return [warning("similar-categories", wording, { ...name, value: level })];
  }
  return [];
}
