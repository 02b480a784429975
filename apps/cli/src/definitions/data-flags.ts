import type { DatasetOptions, ReadOptions } from "@bagwood/read";
import { datasetRules, readRules } from "@bagwood/read/internal";
import { flagsFor, group } from "./flag.ts";

/** What the command passes by itself. */
type Supplied = "name" | "categorical" | "features" | "copy" | "spellOption" | "signal";

export const readFlags = flagsFor<Omit<ReadOptions, Supplied>>("Reading a file", readRules);

const { time, ...roleFlags } = flagsFor<Omit<DatasetOptions, "spellOption">>(
  "Columns",
  datasetRules,
);

export const columnFlags = roleFlags;

export const timeFlag = { time };

export const generatorFlags = group("Generators", {
  noise: {
    kind: "number",
    value: "SD",
    about: "the standard deviation of the noise in a numeric target",
    default: "the generator's own",
  },
});

/** Everything that turns SOURCE into a dataset or a generator. */
export const sourceFlags = { ...columnFlags, ...generatorFlags, ...readFlags };

/** For commands that need one table, even from a generator. */
export const drawFlags = group("Generators", {
  trainSize: { kind: "number", value: "N", about: "the rows to draw", default: "1000" },
});
