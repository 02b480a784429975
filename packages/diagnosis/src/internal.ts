// For Bagwood's own packages, which pin this one's exact version. It may change in any release.

export { fitCheckedModel, selectGroupWarnings } from "./findings/fit-checked-model.ts";
export { bookChecks } from "./findings/list.ts";
export { Agenda } from "./inquiry/agenda.ts";
export { openInquiry } from "./inquiry/open-inquiry.ts";
export { bookLocating } from "./locating/locate.ts";
export { rowRules } from "./locating/row-options.ts";
export { assess } from "./measuring/assess.ts";
export { forecastMoreData, forecastMoreTrees } from "./measuring/forecasts.ts";
export { searchRules } from "./options.ts";
