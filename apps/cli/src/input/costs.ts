import { type Dataset, InputError } from "@bagwood/core";
import { en, ja, option, show } from "@bagwood/core/internal/messages";
import type { Costs } from "@bagwood/ensemble";
import { readCosts } from "@bagwood/ensemble/internal";

/** Reads `--costs CLASS=COST`, and refuses before any fit what does not suit the data. */
export function parseCosts(items: readonly string[], data: Dataset): Costs {
  const entries = items.map((item) => {
    const [, name, cost] = /^(.+)=(.+)$/s.exec(item) ?? [];
    if (name !== undefined && Number.isFinite(Number(cost))) return [name, Number(cost)];
    const example = option("costs", `${data.classes.at(-1) ?? "CLASS"}=10`);
    throw new InputError("invalid-option", {
      en: en`${option("costs")} takes a class and what missing it costs, as in ${example}; got ${show(item)}.`,
      ja: ja`${option("costs")} には、${example} のようにクラスとその見逃しのコストを指定してください。
        ${show(item)} は使えません。`,
    });
  });
  const costs: Costs = Object.fromEntries(entries);
  readCosts(data, costs);
  return costs;
}
