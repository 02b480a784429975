import { type Executor, InputError, type Warning } from "@bagwood/core";
import { checkOptions, type Rules, rule } from "@bagwood/core/internal/options";
import { connect } from "./connect.ts";
import { explainRefusal } from "./refusals.ts";
import { readRoster } from "./roster.ts";
import { parseAddress, urlRule } from "./server-address.ts";
import { Submitter } from "./submitter.ts";
import { learnerNotOffered, printWarning } from "./warnings.ts";

/** The options of {@link cluster}. */
export interface ClusterOptions {
  /** `redis://host:6379`, or `rediss://user:password@host:6380/0`. No message shows the password. */
  readonly url: string | URL;
  /**
   * Hears what does not stop the work: `"no-workers"`, `"other-version"`,
   * `"learner-not-offered"` and `"redis-lost"`.
   * @defaultValue `console.warn` of the message
   */
  readonly onWarning?: (warning: Warning) => void;
}

/** An executor whose jobs run on other machines. */
export interface Cluster extends Executor {
  /** Withdraws unfinished jobs and disconnects. Until then, the connection keeps a program alive. */
  close(): Promise<void>;
}

const clusterRules: Rules<ClusterOptions> = { url: urlRule, onWarning: rule.function };

/**
 * An executor that hands jobs to workers through Redis. Results are the same, bit for bit, as
 * without it. Those of built-in learners stay in Redis for a day, so an interrupted study resumes
 * when it is run again. Results of your own learner are never reused.
 *
 * It connects on first use. If Redis cannot be reached, that call fails within five seconds, with
 * an {@link InputError} whose code is `"executor-unavailable"`.
 *
 * @throws {@link InputError} for an unknown option or a malformed URL.
 * @see {@link startWorker}
 */
export function cluster(options: ClusterOptions): Cluster {
  checkOptions("cluster", options, clusterRules);
  const { onWarning = printWarning } = options;
  const address = parseAddress("cluster", options.url);
  const closed = new AbortController();
  const inline = new Set<string>();
  let connecting: Promise<Submitter> | undefined;
  let submitter: Submitter | undefined;

  const open = async (): Promise<Submitter> => {
    const redis = await connect(address, onWarning);
    try {
      submitter = new Submitter(redis, await readRoster(redis), address, onWarning);
      return submitter;
    } catch (error) {
      redis.disconnect();
      throw explainRefusal(address, error);
    }
  };

  const connected = async (): Promise<Submitter> => {
    closed.signal.throwIfAborted();
    connecting ??= open().catch((error) => {
      connecting = undefined;
      throw error;
    });
    const result = await connecting;
    closed.signal.throwIfAborted();
    return result;
  };

  return {
    get capacity() {
      return submitter?.capacity ?? 1;
    },
    async offers(kind) {
      if (!(await connected()).lacks(kind)) return true;
      if (!inline.has(kind)) onWarning(learnerNotOffered(kind));
      inline.add(kind);
      return false;
    },
    async execute(job, signal) {
      return (await connected()).execute(job, signal).catch((error) => {
        throw explainRefusal(address, error);
      });
    },
    async close() {
      closed.abort(new InputError("executor-unavailable", "This cluster has been closed."));
      await connecting?.catch(() => {});
      await submitter?.close(closed.signal.reason);
    },
  };
}
