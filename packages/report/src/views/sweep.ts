import type { Wording } from "@bagwood/core";
import { en, ja, joined, option, sentences } from "@bagwood/core/internal/messages";
import type { Sweep } from "@bagwood/decomposition";
import * as doc from "../document.ts";
import { named, scaleFor, settingText, termNames, withCommas } from "../names.ts";
import { lowestError } from "../series.ts";
import { explainLargest } from "./explain-terms.ts";
import * as study from "./terms.ts";

export function sweepTable({ vary, results }: Sweep): doc.Block {
  const rows = results.map((result) => ({ ...result, label: settingText(result.value) }));
  return study.termsTable(option(vary), rows, results[0]!);
}

/** Says where each term goes from the first value to the last. */
export function describeTrend({ vary, results }: Sweep): Wording {
  const ends = [results[0]!, results.at(-1)!];
  const { format } = scaleFor(ends[0]!, results);
  const bias = ends[0]!.bias ? "bias" : "biasPlusNoise";
  const name = termNames(ends[0]!.loss)[bias];
  const [values, biases, variances] = [
    ends.map(({ value }) => settingText(value)),
    ends.map((end) => format(end[bias]!.value)),
    ends.map(({ variance }) => format(variance.value)),
  ].map(([from, to]) => ({ en: `from ${from} to ${to}`, ja: `${from} から ${to} に` }));
  return {
    en: en`As ${option(vary)} goes ${values}, ${name} goes ${biases} and variance ${variances}.`,
    ja: ja`${option(vary)} を ${values}すると、${name}は ${biases}、バリアンスは ${variances}なります。`,
  };
}

/** Gives the trend, says where the error is least, and names what is left there. */
export function explainSweep(sweep: Sweep): Wording {
  const { results } = sweep;
  const best = lowestError(results);
  const largest = explainLargest({ en: "that setting", ja: "その設定" }, best);
  if (results.length === 1) return largest;

  const at = results.indexOf(best);
  const ties = [at - 1, at + 1].flatMap((neighbour) => {
    // The later of two results holds the change between them.
    const change = results[Math.max(neighbour, at)]?.change;
    return change && !study.isClear(change.error) ? settingText(results[neighbour]!.value) : [];
  });
  const doubt = ties.length > 0 && joined(ties, { en: " or ", ja: " や " });
  const value = settingText(best.value);
  const lowest = {
    en: en`The error is lowest at ${value}${doubt && en`, though not clearly below that at ${doubt}`}.`,
    ja: ja`誤差が最も小さいのは ${value} のときです${doubt && ja`が、${doubt} との差ははっきりしません`}。`,
  };
  return sentences(describeTrend(sweep), lowest, largest);
}

/** What `sweep` returned. */
export function sweepView(sweep: Sweep): doc.ResultDocument {
  const { learner, vary, results } = sweep;
  const first = results[0]!;
  const steps = results.slice(1).map(({ value, change }, k) => ({
    ...change!,
    label: `${settingText(results[k]!.value)} → ${settingText(value)}`,
  }));
  return {
    title: { en: en`Error along ${option(vary)}`, ja: ja`${named(vary)}と誤差` },
    headline: withCommas(named(learner), study.describeLoss(first, scaleFor(first, results))),
    conclusion: explainSweep(sweep),
    warnings: results.flatMap(({ warnings }) => warnings),
    body: [
      study.describeProtocol(...results),
      doc.picture(["sweepFigure", sweep]),
      doc.note({
        en: "The ring marks the lowest error. The lowest of several tends to flatter a little.",
        ja: "丸印は誤差が最小の点です。複数の中の最小値は、実際より少し良く見える傾向があります。",
      }),
      sweepTable(sweep),
      study.termsNote(first),
      steps.length > 0 &&
        doc.appendix(
          { en: "What does each step change?", ja: "一段ごとの変化" },
          study.changesTable(option(vary), steps, results),
          doc.note({
            en: "A change in bold is clearly not 0.",
            ja: "太字は 0 でないと言える変化です。",
          }),
        ),
    ],
  };
}
