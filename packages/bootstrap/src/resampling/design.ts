import { InputError, type Label } from "@bagwood/core";
import { checkLimit } from "@bagwood/core/internal/data";
import { en, forCode, ja, show, showRow } from "@bagwood/core/internal/messages";
import { checkValue, rule } from "@bagwood/core/internal/options";
import type { Design } from "./units.ts";

/** How rows belong together, as one label per row. */
export interface Grouping {
  /** Rows with the same label, such as a patient's visits, are drawn as a whole. */
  readonly groups?: ArrayLike<Label>;
  /** Rows with the same label form a stratum, which keeps its share in every resample. */
  readonly strata?: ArrayLike<Label>;
}

/** Checks a user's rows and what they say about each, and turns labels into codes. */
export function encodeDesign(
  caller: string,
  data: ArrayLike<unknown>,
  { weights, groups, strata }: Grouping & { readonly weights?: ArrayLike<number> },
): Design {
  checkValue(caller, "data", data, rule.array);
  checkLimit("rows", data.length);
  if (data.length === 0)
    throw new InputError("too-few-rows", {
      en: en`${forCode(`${caller}: `)}there are no rows.`,
      ja: ja`行がありません。`,
    });

  function checked<Value>(
    name: string,
    values: ArrayLike<Value>,
    { expected, accepts } = label,
  ): Value[] {
    if (values.length !== data.length) {
      throw new InputError(
        "invalid-shape",
        `${caller}: there are ${data.length} rows but ${values.length} ${name}. Give one for each row.`,
      );
    }
    const list = Array.from(values);
    const row = list.findIndex((value) => !accepts(value));
    if (row === -1) return list;
    throw new InputError(
      "invalid-value",
      `${caller}: each of ${name} must be ${expected}, but ${showRow(row)} has ${show(list[row])}.`,
    );
  }

  return {
    weights: weights && Float64Array.from(checked("weights", weights, rule.nonNegative)),
    groups: groups && encode(checked("groups", groups)),
    strata: strata && encode(checked("strata", strata)),
  };
}

const label = rule.either(rule.text, rule.numberThat("a number", Number.isFinite), rule.boolean);

function encode(labels: readonly Label[]): Int32Array {
  const codes = new Map([...new Set(labels)].map((label, code) => [label, code]));
  return Int32Array.from(labels, (label) => codes.get(label)!);
}
