// Which class each column of given probabilities belongs to.
import { type Column, type Dataset, InputError, type Label } from "@bagwood/core";
import { activeRows, gather } from "@bagwood/core/internal/data";
import {
  column,
  en,
  figure,
  ja,
  listed,
  option,
  show,
  showNumber,
} from "@bagwood/core/internal/messages";
import { countWins } from "@bagwood/core/internal/scores";

/**
 * Returns each column's class code: from `predictedClasses` if given, or else inferred and checked.
 *
 * @throws {@link InputError} if `predictedClasses` is invalid, or the targets contradict the inference.
 */
export function resolveClassCodes(
  data: Dataset,
  columns: readonly Column[],
  predictedClasses?: readonly Label[],
): number[] {
  if (predictedClasses) return parseClassCodes(data, columns.length, predictedClasses);
  const codes = inferClassCodes(data, columns);
  for (const [index, source] of columns.entries())
    rejectInverted(data, columns, source, codes[index]!);
  return codes;
}

function parseClassCodes(
  { classes }: Dataset,
  columnCount: number,
  labels: readonly Label[],
): number[] {
  const codes = labels.map((label) => classes.map(String).indexOf(String(label)));
  const isValid = codes.length === columnCount && new Set(codes).size === columnCount;
  if (isValid && !codes.includes(-1)) return codes;
  throw new InputError("invalid-option", {
    en: en`${option("predictedClasses")} must name a different class for each column of
      ${option("predicted")}; got ${listed(labels, 5)}. The classes are ${listed(classes, 5)}.`,
    ja: ja`${option("predictedClasses")} には、${option("predicted")} の列ごとに別々のクラスを指定してください
      （指定された値: ${listed(labels, 5)}）。クラスは ${listed(classes, 5)} です。`,
  });
}

/**
 * A column's class is the one that ends its name, as in `probability_yes`. Without such names, the
 * columns follow the order of the classes, and a single column is the second class's.
 */
function inferClassCodes({ classes }: Dataset, columns: readonly Column[]): number[] {
  const normalize = (text: string): string =>
    ` ${text
      .toLowerCase()
      .replace(/[_:()[\]"\s]+/g, " ")
      .trim()}`;
  const labels = classes.map((label) => normalize(String(label)));
  const named = columns.map(({ name }) => {
    const suffixes = labels.filter((label) => normalize(name).endsWith(label));
    return labels.indexOf(suffixes.sort((a, b) => b.length - a.length)[0]!);
  });
  if (!named.includes(-1) && new Set(named).size === columns.length) return named;
  return columns.length === 1 ? [1] : [...columns.keys()];
}

/** A column is inverted if its AUC is this far below 0.5, both absolutely and in standard errors. */
const inversion = { minAucGap: 0.05, minZ: 2.5 };

function rejectInverted(
  data: Dataset,
  columns: readonly Column[],
  source: Column,
  code: number,
): void {
  const { auc, standardError } = computeAuc(data, source, code);
  if (!(0.5 - auc > Math.max(inversion.minAucGap, inversion.minZ * standardError))) return;
  const likelyClasses = columns.map((one) => findBestRankedClass(data, one));
  const isAssignment = new Set(likelyClasses).size === columns.length;
  const setting = option("predictedClasses", isAssignment ? likelyClasses : undefined);
  const name = column(source.name);
  const assumed = show(data.classes[code]);
  const likely = show(findBestRankedClass(data, source));
  const score = figure(showNumber(auc, 2));
  throw new InputError("invalid-value", {
    en: en`Column ${name} was assumed to be the probability of ${assumed}, but its AUC for that class is
      ${score}, far below chance. It looks like the probability of ${likely}. State each column's class
      with ${setting}, or end each column's name with its class.`,
    ja: ja`列 ${name} を ${assumed} の確率とみなしましたが、そのクラスの AUC は ${score} で、偶然を大きく下回ります。
      ${likely} の確率のようです。${setting} で各列のクラスを指定するか、列名の末尾をクラス名にしてください。`,
  });
}

function findBestRankedClass(data: Dataset, source: Column): Label {
  const aucs = data.classes.map((_, code) => computeAuc(data, source, code).auc || 0);
  return data.classes[aucs.indexOf(Math.max(...aucs))]!;
}

/** The unweighted AUC of `source` for one class, and its Mann–Whitney standard error under no signal. */
function computeAuc(
  data: Dataset,
  source: Column,
  code: number,
): { auc: number; standardError: number } {
  const rows = activeRows(data);
  const targets = gather(data.targets, rows).map((target) => Number(target !== code));
  const ranked = { targets, weights: null, outputs: gather(source.values, rows) };
  const { wins, pairs } = countWins(ranked, 0, 1);
  return { auc: wins / pairs, standardError: Math.sqrt((rows.length + 1) / (12 * pairs)) };
}
