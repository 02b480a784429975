import type { Warning } from "../../messages/errors.ts";
import { warning } from "../../messages/errors.ts";
import { show } from "../../messages/show.ts";
import { column, en, ja, option } from "../../messages/wording.ts";
import { shiftPoint } from "../cells/forms.ts";
import type { DecimalMark } from "../cells/number-text.ts";
import { plainUnit } from "../cells/units.ts";
import type { Column, NumericFeature } from "../table.ts";
import { choice, doubtfulCell, holding, type Problem, strayCell } from "./column-problem.ts";
import { decimalMark, type ProvenMarks } from "./decimal-mark.ts";
import type { NumberPlan } from "./plan.ts";
import type { TypingContext } from "./typing-context.ts";

/** Makes a column of numbers, on the scale of the model's feature if there is one. */
export function numberColumn(
  plan: NumberPlan,
  marks: ProvenMarks,
  context: TypingContext,
): Column | Problem {
  const { name, raw, numbers } = plan;
  const { options, warnings } = context;
  const { unit, doubtfulRow } = numbers;
  const decimal = options.decimal ?? decimalMark(plan, marks);
  const stray = numbers.strayRow(decimal ?? ".");
  if (stray !== -1) return strayCell(plan, stray);
  if (doubtfulRow !== -1) {
    if (!decimal) return doubtfulMark(plan);
    if (!options.decimal && !raw.textAt(doubtfulRow).includes(decimal)) {
      warnings.push(readAsThousands(plan, decimal));
    }
  }
  const written = numbers.convert(decimal ?? ".");
  const row = written.findIndex((value) => !Number.isNaN(value));
  const places = row === -1 ? 0 : placesToMove(plan, row, context);
  if (typeof places !== "number") return places;
  const { percent } = options;
  return {
    name,
    type: "numeric",
    ...(unit && { unit }),
    notation: { ...(decimal && { decimal }), ...(percent && { percent }) },
    values: places === 0 ? written : written.map((value) => shiftPoint(value, places)),
  };
}

function doubtfulMark(plan: NumberPlan): Problem {
  const doubt = {
    en: "whose mark could part decimals or thousands",
    ja: "小数とも桁区切りとも読めます",
  };
  return doubtfulCell(plan, plan.numbers.doubtfulRow, doubt, [
    choice("decimal", ".", { en: "one and a half is written 1.5", ja: "小数点がピリオド" }),
    choice("decimal", ",", { en: "it is 1,5", ja: "カンマ" }),
  ]);
}

function readAsThousands(plan: NumberPlan, mark: DecimalMark): Warning {
  const cell = holding(plan, plan.numbers.doubtfulRow);
  const other = option("decimal", mark === "." ? "," : ".");
  const wording = {
    en: en`${cell}, which was read as thousands. If those are decimals, pass ${other}.`,
    ja: ja`${cell}、桁区切りとして読みました。小数であれば ${other} を指定してください。`,
  };
  return warning("thousands-separator", wording, { column: plan.name });
}

/**
 * How far the decimal point must move to put the column in the unit of its feature. Only a
 * percentage has two scales. An amount without a unit is taken to be in the feature's.
 */
function placesToMove(
  plan: NumberPlan,
  row: number,
  { options, warnings }: TypingContext,
): number | Problem {
  const { name, numbers } = plan;
  const { unit } = numbers;
  const feature = plan.feature as NumericFeature | undefined;
  const trained = feature?.unit ?? "";
  const { notation } = feature ?? {};
  const percent = options.percent ?? notation?.percent;
  // Where 12% stands: at 12, or two places down at 0.12.
  const placeOf = (scale: typeof percent): number => (scale === "fraction" ? -2 : 0);
  if (feature && plainUnit(unit) === plainUnit(trained))
    return unit === "%" ? placeOf(notation?.percent) : 0;
  if (feature && `${unit}${trained}` === "%") {
    if (percent) {
      return unit
        ? placeOf(notation?.percent ?? percent)
        : placeOf(notation?.percent) - placeOf(percent);
    }
    if (notation) return doubtfulPercent(plan, row);
  }
  if (trained === "") {
    const isFraction = unit === "%" && percent === "fraction";
    if (unit && !isFraction) warnings.push(unitRemoved(name, unit));
    return isFraction ? -2 : 0;
  }
  if (unit === "" && trained !== "%") return 0;
  if (notation) return otherUnit(plan, row, trained);
  warnings.push(unitChanged(name, unit, trained));
  return 0;
}

function unitRemoved(name: string, unit: string): Warning {
  const wording = {
    en: en`Read ${column(name)} as numbers, without the ${show(unit)} beside each.`,
    ja: ja`${column(name)} は、単位 ${show(unit)} を外して数値として読みました。`,
  };
  return warning("unit-removed", wording, { column: name, value: unit });
}

function doubtfulPercent(plan: NumberPlan, row: number): Problem {
  const doubt = plan.numbers.unit
    ? {
        en: "but had no percent sign in training",
        ja: "パーセントですが、訓練時には % がありませんでした",
      }
    : { en: "but was in percent in training", ja: "% のない数値ですが、訓練時はパーセントでした" };
  return doubtfulCell(plan, row, doubt, [
    choice("percent", "fraction", {
      en: "12% without its sign is 0.12",
      ja: "% のない表記で 12% が 0.12 ",
    }),
    choice("percent", "whole", { en: "it is 12", ja: "12 " }),
  ]);
}

function otherUnit(plan: NumberPlan, row: number, trained: string): Problem {
  const wording = {
    en: en`${holding(plan, row)}, but was in ${show(trained)} in training. Convert it to ${show(trained)},
      or remove the unit if they mean the same.`,
    ja: ja`${holding(plan, row)}、訓練時の単位 ${show(trained)} と違います。${show(trained)} に換算するか、
      同じ意味であれば単位を外してください。`,
  };
  return { code: "invalid-value", wording };
}

/** For a feature without a notation, whose files are never refused for their units. */
function unitChanged(name: string, unit: string, trained: string): Warning {
  const here = unit
    ? {
        en: `is in ${show(unit)}. Nothing is converted, so check that they mean the same.`,
        ja: `単位が ${show(unit)} です。換算はしないので、同じ意味か確かめてください。`,
      }
    : {
        en: "has no unit. Check that 12% is written 12, and not 0.12.",
        ja: "単位がありません。12% が 0.12 ではなく 12 と書かれているか確かめてください。",
      };
  const wording = {
    en: en`Column ${column(name)} was in ${show(trained)} in training, but here ${here}`,
    ja: ja`列 ${column(name)} の単位は訓練時には ${show(trained)} でしたが、このファイルでは${here}`,
  };
  return warning("unit-changed", wording, { column: name, value: unit });
}
