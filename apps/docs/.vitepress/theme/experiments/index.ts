import { bags } from "./bags.ts";
import { boundary } from "./boundary.ts";
import { fan, fans } from "./fan.ts";
import { ideal } from "./ideal.ts";
import { identity } from "./identity.ts";
import { law } from "./law.ts";
import { leftOut } from "./left-out.ts";
import { rounds, stages } from "./lowering.ts";
import { majority } from "./majority.ts";
import { outOfBag } from "./out-of-bag.ts";
import { stumps } from "./stumps.ts";
import { depth, features, size } from "./sweeps.ts";
import { split, votes } from "./votes.ts";

/** What the figures' workers can run. Each takes settings and a signal, and returns plain data. */
export const experiments = {
  bags,
  boundary,
  depth,
  fan,
  fans,
  features,
  ideal,
  identity,
  law,
  "left-out": leftOut,
  majority,
  "out-of-bag": outOfBag,
  rounds,
  size,
  split,
  stages,
  stumps,
  votes,
};

export type ExperimentName = keyof typeof experiments;
export type SettingsOf<Name extends ExperimentName> = Parameters<(typeof experiments)[Name]>[0];
export type ResultOf<Name extends ExperimentName> = Awaited<ReturnType<(typeof experiments)[Name]>>;
