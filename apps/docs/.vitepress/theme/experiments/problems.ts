import {
  friedman1,
  friedman2,
  friedman3,
  peak20,
  ringnorm,
  threenorm,
  twonorm,
  waveform,
} from "@bagwood/datasets";

export const regressions = { friedman1, friedman2, friedman3, peak20 };
export const classifications = { twonorm, threenorm, ringnorm, waveform };
