import { once } from "node:events";
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError, type Wording } from "@bagwood/core";
import { en, ja, sentences, warning } from "@bagwood/core/internal/messages";
import { Redis, type RedisOptions } from "ioredis";
import { adviceOn } from "./refusals.ts";
import type { ServerAddress } from "./server-address.ts";
import { seldom, type Warn } from "./warnings.ts";

const connectSeconds = 5;
const retryMilliseconds = 500;

/** The answer to ioredis's `reconnectOnError` that also sends the command again. */
const reconnectAndResend = 2;

const checkAddress: Wording = {
  en: "Check that it is running, and that the address, the password and the scheme (rediss:// for TLS) are right.",
  ja: "Redis が動いていることと、アドレス、パスワード、スキーム（TLS なら rediss://）を確認してください。",
};

/** A client that, like its copies, leaves errors to the commands that meet them and prints none. */
class QuietRedis extends Redis {
  constructor(options: Omit<RedisOptions, "replyMapping">) {
    super(options);
    this.on("error", () => {});
  }

  override duplicate(changes?: Partial<RedisOptions>): Redis {
    return new QuietRedis({ ...this.options, ...changes });
  }
}

/**
 * Connects, or fails within seconds. A connection that is lost later comes back by itself, and
 * commands wait for it.
 */
export async function connect(
  { url, label, explain }: ServerAddress,
  onWarning: Warn,
): Promise<Redis> {
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const redis: Redis = new QuietRedis({
    host,
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    username: decodeURIComponent(url.username),
    password: decodeURIComponent(url.password),
    ...(url.protocol === "rediss:" && { tls: isIP(host) ? {} : { servername: host } }),
    maxRetriesPerRequest: null,
    // BullMQ's copies share this, and it may revive one that was closed while Redis was away.
    retryStrategy: () => (redis.status === "end" ? null : retryMilliseconds),
    disconnectTimeout: 0,
    // The ready check needs INFO, which many accounts lack. A server that is not ready says so itself.
    enableReadyCheck: false,
    reconnectOnError: ({ message }) => message.startsWith("LOADING") && reconnectAndResend,
  });

  const deadline = AbortSignal.timeout(connectSeconds * 1000);
  try {
    await once(redis, "ready", { signal: deadline });
    // BullMQ is made of scripts, so an account that may run none is refused here and not for ever after.
    await Promise.race([redis.eval("return 1", 0), once(deadline, "abort")]);
    deadline.throwIfAborted();
  } catch (error) {
    redis.disconnect();
    // No `cause`: the client's error lists the arguments of the command that logs in.
    const reason = deadline.aborted
      ? {
          en: `no answer in ${connectSeconds} seconds`,
          ja: `${connectSeconds} 秒間応答がありません`,
        }
      : explain(error).replace(/\.$/, "");
    const failure = {
      en: en`Cannot use Redis at ${label}: ${reason}.`,
      ja: ja`${label} の Redis を使えません（${reason}）。`,
    };
    throw new InputError(
      "executor-unavailable",
      sentences(failure, adviceOn(error) ?? checkAddress),
    );
  }

  const lost = warning("redis-lost", {
    en: en`Lost Redis at ${label}. Reconnecting.`,
    ja: ja`${label} の Redis との接続が切れました。再接続しています。`,
  });
  const warn = seldom(onWarning);
  return redis.on("reconnecting", () => warn(lost));
}

/** Waits a moment for some tidying up. If Redis is away, the keys expire by themselves. */
export async function briefly(tidying: Promise<unknown>): Promise<void> {
  await Promise.race([tidying.catch(() => {}), sleep(1000, undefined, { ref: false })]);
}
