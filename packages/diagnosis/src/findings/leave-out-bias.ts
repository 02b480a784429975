import type { Wording } from "@bagwood/core";
import { wordingOf } from "@bagwood/core/internal/messages";
import type { Finding } from "./finding.ts";

/** Tied classes inflate the error rate of left-out rows. Training gives the same warning. */
export const leaveOutBias: Finding<{ readonly code: "leave-out-bias"; readonly wording: Wording }> =
  {
    detect: ({ ofScores = [] }) =>
      ofScores
        .filter(({ code }) => code === "leave-out-bias")
        .map((warning) => ({ code: "leave-out-bias", wording: wordingOf(warning) })),
    word: ({ wording }) => wording,
  };
