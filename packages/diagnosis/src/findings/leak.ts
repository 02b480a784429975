import type { Dataset, Estimate, Wording } from "@bagwood/core";
import { column, en, errorScale, ja, option } from "@bagwood/core/internal/messages";
import type { LossName } from "@bagwood/decomposition";
import { inOrder } from "../inquiry/agenda.ts";
import { timeOf } from "../inquiry/times.ts";
import { assess } from "../measuring/assess.ts";
import { errorOf } from "../measuring/estimates.ts";
import type { Finding } from "./finding.ts";
import { findLeaks, type LeakSign } from "./leak-signs.ts";

export interface Leak {
  readonly code: "leak";
  readonly column: string;
  readonly sign: LeakSign;
  /** From `diagnose`: the model's error without this column and any others like it. */
  readonly without?: {
    readonly loss: LossName;
    readonly error: Estimate;
    readonly columnCount: number;
  };
}

const signs: Record<LeakSign, Wording> = {
  settles: { en: "alone gives the target away", ja: "だけで目的変数がほぼ分かります" },
  agrees: {
    en: "agrees with the target in nearly every row",
    ja: "は、ほぼすべての行で目的変数と一致します",
  },
  filled: {
    en: "gives a class away just by whether it is filled in",
    ja: "は、値が入っているかどうかだけであるクラスが分かります",
  },
};

/** This column alone predicts the target, or one class, almost perfectly. */
export const leak: Finding<Leak> = {
  detect: (evidence) => findLeaks(evidence).map((found) => ({ code: "leak", ...found })),
  measure(inquiry) {
    const { data, summary, learner, loss } = inquiry;
    const leaks = findLeaks({ data, summary, time: timeOf(data)?.name });
    const blind = {
      ...inquiry,
      data: blanked(
        data,
        leaks.map(({ column }) => column),
      ),
    };
    const step = inOrder(leaks.length > 0 ? [assess(blind, learner)] : []);
    return {
      ...step,
      async run(context) {
        const [assessed] = await step.run(context);
        const without = assessed && {
          loss,
          error: errorOf(inquiry, assessed.losses),
          columnCount: leaks.length,
        };
        return leaks.map((found) => ({ code: "leak", ...found, without }));
      },
    };
  },
  word({ column: name, sign, without }, { targetColumn }) {
    const scale = without && errorScale(without.loss, targetColumn);
    const [score, error] = [scale?.name, scale?.write(without!.error.value)];
    const isAlone = without?.columnCount === 1;
    return {
      en: en`Column ${column(name)} ${signs[sign]}.${
        without &&
        en` Without ${isAlone ? "it" : "such columns"},
        the ${score} is ${error}.`
      } Unless it is really known before the target is, leave it out with
        ${option("ignore", [name])}.`,
      ja: ja`列 ${column(name)} ${signs[sign]}。
        ${without && ja`${isAlone ? "この列" : "こうした列"}がなければ、${score}は ${error} です。`}
        予測する時点で本当に分かっている値でなければ、${option("ignore", [name])} で除外してください。`,
    };
  },
};

/** Makes columns constant. Dropping them could break a model that asks for its columns by name. */
function blanked(data: Dataset, names: readonly string[]): Dataset {
  const isNamed = (j: number): boolean => names.includes(data.features[j]!.name);
  return {
    ...data,
    columns: data.columns.map((values, j) => (isNamed(j) ? values.map(() => 0) : values)),
  };
}
