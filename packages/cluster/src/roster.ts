import { InputError } from "@bagwood/core";
import { en, ja, listed, show } from "@bagwood/core/internal/messages";
import type { Redis } from "ioredis";
import { builtInQueue, keys, version } from "./protocol.ts";

/** What a worker says about itself. */
export interface Presence {
  /** Its host and process. */
  readonly name: string;
  readonly version: string;
  readonly threads: number;
  /** For each kind of user's learner that it offers, the queue that it takes those jobs from. */
  readonly queues: Readonly<Record<string, string>>;
}

/** A worker announces itself this often, and counts as gone after five silences. */
export const announceSeconds = 2;
const silenceSeconds = 5 * announceSeconds;

/** Adds a worker to the roster, or keeps it there. */
export async function announce(redis: Redis, presence: Presence): Promise<void> {
  const now = await serverSeconds(redis);
  await Promise.all([
    redis.zadd(keys.roster, now + silenceSeconds, JSON.stringify(presence)),
    redis.zremrangebyscore(keys.roster, 0, now),
    redis.expire(keys.roster, silenceSeconds),
  ]);
}

/** Takes a worker off the roster. */
export async function withdraw(redis: Redis, presence: Presence): Promise<void> {
  await redis.zrem(keys.roster, JSON.stringify(presence));
}

/** The workers that are alive. */
export interface Roster {
  /** Those of this version, which alone can take its jobs. */
  readonly workers: readonly Presence[];
  readonly others: readonly Presence[];
}

/** Lists the workers that are alive. */
export async function readRoster(redis: Redis): Promise<Roster> {
  const now = await serverSeconds(redis);
  const entries = await redis.zrangebyscore(keys.roster, now, "+inf");
  const all = entries.map((entry): Presence => JSON.parse(entry));
  return {
    workers: all.filter((worker) => worker.version === version),
    others: all.filter((worker) => worker.version !== version),
  };
}

/** The machines' own clocks may disagree. */
async function serverSeconds(redis: Redis): Promise<number> {
  return Number((await redis.time())[0]);
}

/** Whether any worker takes jobs from a queue. */
export function isServed(roster: readonly Presence[], queue: string | undefined): boolean {
  return roster.some(({ queues }) =>
    [builtInQueue, ...Object.values(queues)].includes(queue ?? ""),
  );
}

/** The queue for a user's learner, if a worker offers it. Refuses to mix two forms of its code. */
export function queueOf(roster: readonly Presence[], kind: string): string | undefined {
  const offering = roster.filter(({ queues }) => queues[kind]);
  const forms = new Map(offering.map(({ name, queues }) => [queues[kind], name]));
  if (forms.size <= 1) return offering[0]?.queues[kind];
  const names = listed([...forms.values()]);
  throw new InputError("executor-unavailable", {
    en: en`The workers ${names} have different code for the learner ${showKind(kind)}. Give them all
      the same file, and restart them.`,
    ja: ja`ワーカー ${names} で、学習器 ${showKind(kind)} のコードが異なります。すべてに同じファイルを置いて、
      再起動してください。`,
  });
}

/** Writes a user's learner's kind as the name that they gave it. */
export function showKind(kind: string): string {
  return show(kind.replace(/^custom:/, ""));
}
