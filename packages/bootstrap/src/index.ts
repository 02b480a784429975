export { type BootstrapOptions, type BootstrapResult, bootstrap } from "./intervals/bootstrap.ts";
export type { Interval, IntervalMethod } from "./intervals/intervals.ts";
export type { Statistic, StatisticName } from "./intervals/statistics.ts";
export { type Resample, type ResampleOptions, resample, resamples } from "./resampling/resample.ts";
