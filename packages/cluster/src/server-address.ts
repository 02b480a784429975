import { InputError } from "@bagwood/core";
import { en, forCode, ja, messageOf } from "@bagwood/core/internal/messages";
import { type Rule, rule } from "@bagwood/core/internal/options";

/** A Redis URL, and the ways to speak of it without giving its password away. */
export interface ServerAddress {
  /** Holds the password, so it goes to the Redis client and nowhere else. */
  readonly url: URL;
  /** The scheme, host and port. */
  readonly label: string;
  /** An error's message without the password, which a server can echo. */
  explain(error: unknown): string;
}

/** Accepts anything, because a rule's refusal shows the value. {@link parseAddress} checks it. */
export const urlRule: Rule = rule.matching("a Redis URL", () => true);

/** Checks a Redis URL. A refusal never shows it, because any part could be the password. */
export function parseAddress(caller: string, text: unknown): ServerAddress {
  try {
    const url = new URL(text as string);
    // A password with an unescaped / ? or # spills into the parts after the host.
    const rest = url.pathname + url.search + url.hash;
    if (/^rediss?:$/.test(url.protocol) && url.hostname && /^\/?\d*$/.test(rest)) {
      const secrets = url.password ? [url.password, decodeURIComponent(url.password)] : [];
      return {
        url,
        label: `${url.protocol}//${url.host}`,
        explain: (error) =>
          secrets.reduce((message, secret) => message.replaceAll(secret, "***"), reasonOf(error)),
      };
    }
  } catch {
    // The parser's own error holds the text.
  }
  const [plain, secure] = ["redis://host:6379", "rediss://user:password@host:6380/0"];
  throw new InputError("invalid-option", {
    en: en`${forCode(`${caller}: the`, "The")} Redis URL must look like ${plain} or ${secure}. In a
      password, write / ? # % as %2F %3F %23 %25.`,
    ja: ja`${forCode(`${caller}: `)}Redis の URL は ${plain} か ${secure} の形で指定してください。
      パスワードの中の / ? # % は %2F %3F %23 %25 と書きます。`,
  });
}

/** A host with several addresses fails with an error for each, and no message of its own. */
function reasonOf(error: unknown): string {
  return messageOf(error instanceof AggregateError ? error.errors[0] : error);
}
