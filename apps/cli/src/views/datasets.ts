import type { Wording } from "@bagwood/core";
import type { CatalogueEntry } from "@bagwood/datasets";
import * as doc from "@bagwood/report/internal/text";

/** The generators and bundled tables, and whose work they are. */
export function datasetsView(catalogue: readonly CatalogueEntry[]): doc.ResultDocument {
  const listing = (kind: CatalogueEntry["kind"], title: Wording): doc.Content => {
    const entries = catalogue.filter((entry) => entry.kind === kind);
    const rows = entries.map(({ name, task, wording }) => [name, doc.taskNames[task], wording]);
    return doc.section(title, doc.grid(rows));
  };
  const tables = catalogue.filter((entry) => entry.kind === "table");
  const credits = tables.map(({ name, credit, licence }) => [name, `${credit}; ${licence}`]);
  return {
    body: [
      listing("generator", {
        en: "Generators know their truth, so they can tell noise from bias",
        ja: "生成器（真の値が分かるので、ノイズとバイアスを区別できます）",
      }),
      listing("table", { en: "Bundled tables", ja: "同梱の表" }),
      doc.section({ en: "The tables are the work of", ja: "表の出典" }, doc.grid(credits)),
      {
        en: "Any of these names can stand in for a file, as in: bagwood decompose friedman1",
        ja: "どの名前もファイルの代わりに使えます。例：bagwood decompose friedman1",
      },
    ],
  };
}
