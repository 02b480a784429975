import type { Dataset, RunOptions, Source } from "@bagwood/core";
import type { FlagsOf } from "../definitions/commands.ts";
import { given, type Values } from "../definitions/flag.ts";
import { experimentFlags, lossFlags } from "../definitions/run-flags.ts";
import type { Session } from "../session.ts";
import { runOptions } from "./run-options.ts";
import { openSource } from "./source.ts";

const studyFlags = { ...experimentFlags, ...lossFlags };

/** What `decompose`, `sweep` and `correlation` all pass to their library. */
export async function openStudy(
  source: string,
  flags: Omit<FlagsOf<"decompose">, "learner">,
  session: Session,
): Promise<{ data: Source | Dataset; options: Values<typeof studyFlags> & RunOptions }> {
  const data = await openSource(source, flags, session);
  return { data, options: { ...given(studyFlags, flags), ...(await runOptions(flags, session)) } };
}
