import type { Language, Warning } from "@bagwood/core";
import { spellingOf } from "@bagwood/core/internal/messages";
import { checkOptions, checkValue, type Rules, rule } from "@bagwood/core/internal/options";
import type { Comparison, Correlation, Decomposition, Sweep } from "@bagwood/decomposition";
import type { Diagnosis, WordingOptions } from "@bagwood/diagnosis";
import type { ResultDocument } from "./document.ts";
import { checkResult, languageRule } from "./options.ts";
import { renderPage } from "./render/page.ts";
import { comparisonView } from "./views/comparison.ts";
import { correlationView } from "./views/correlation.ts";
import { diagnosisView } from "./views/diagnosis.ts";
import { type Inspection, modelView } from "./views/model.ts";
import { sweepView } from "./views/sweep.ts";

/** What every report takes. */
export interface ReportOptions {
  /** The name of the file, table or generator that the result is about, shown under the title. */
  readonly source?: string;
  /** What was said while the data was read, such as rows dropped. It is listed last. */
  readonly warnings?: readonly Warning[];
  /** The language of the report. @defaultValue "en" */
  readonly language?: Language;
}

/** Options of {@link diagnosisReport}. */
export interface DiagnosisReportOptions extends ReportOptions, WordingOptions {}

const isWarning = (value: unknown): boolean => typeof Object(value).message === "string";
const rules: Rules<DiagnosisReportOptions> = {
  source: rule.text,
  warnings: rule.listOf(rule.matching("a warning", isWarning)),
  language: languageRule,
  spellOption: rule.function,
};

function report(caller: string, document: ResultDocument, options: DiagnosisReportOptions): string {
  checkOptions(caller, options, rules);
  const { source, warnings, language, spellOption } = options;
  return renderPage({ ...document, source }, spellingOf(spellOption, language), warnings);
}

/**
 * Writes what `diagnose` returned as one self-contained HTML document: the verdict first, and then
 * the evidence for it.
 *
 * @example
 * ```ts
 * import { writeFileSync } from "node:fs";
 * import { iris } from "@bagwood/datasets";
 * import { diagnose } from "@bagwood/diagnosis";
 * import { diagnosisReport } from "@bagwood/report";
 *
 * writeFileSync("iris.html", diagnosisReport(await diagnose(iris()), { source: "iris" }));
 * ```
 */
export function diagnosisReport(result: Diagnosis, options: DiagnosisReportOptions = {}): string {
  checkResult("diagnosisReport", result, "diagnose", "verdict");
  return report("diagnosisReport", diagnosisView(result), options);
}

/** Writes what `compare` or `decompose` returned as one self-contained HTML document. */
export function comparisonReport(
  result: Comparison | Decomposition,
  options: ReportOptions = {},
): string {
  checkResult("comparisonReport", result, "compare or decompose", "method");
  return report("comparisonReport", comparisonView(result), options);
}

/** Writes what `sweep` returned as one self-contained HTML document. */
export function sweepReport(sweep: Sweep, options: ReportOptions = {}): string {
  checkResult("sweepReport", sweep, "sweep", "vary");
  return report("sweepReport", sweepView(sweep), options);
}

/** Writes what `correlation` returned as one self-contained HTML document. */
export function correlationReport(result: Correlation, options: ReportOptions = {}): string {
  checkResult("correlationReport", result, "correlation", "rho");
  return report("correlationReport", correlationView(result), options);
}

/** Writes a fitted model's scores, settings and explanations as one self-contained HTML document. */
export function modelReport(inspection: Inspection, options: ReportOptions = {}): string {
  const modelRule = rule.matching("a fitted model", (value) => "features" in Object(value));
  checkValue("modelReport", "inspection.model", inspection?.model, modelRule);
  checkOptions("modelReport", inspection, {
    model: modelRule,
    scores: rule.object,
    decision: rule.object,
    importances: rule.array,
    importanceMethod: rule.oneOf("permutation", "impurity"),
    dependence: rule.array,
    tree: rule.array,
  });
  return report("modelReport", modelView(inspection), options);
}
