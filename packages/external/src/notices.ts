// A model's process belongs to whichever thread fits, but the caller who listens is on another.
import { BroadcastChannel } from "node:worker_threads";
import type { Warning } from "@bagwood/core";
import { en, ja, show, verbatim, warning } from "@bagwood/core/internal/messages";
import type { Program } from "./program.ts";

type Listener = (warning: Warning) => void;

/** Models print the same few lines at every fit, or never stop. */
const mostLines = 10;

/** Each holds the latest listener to one program on this thread, and the way to those on others. */
const audiences = new Map<string, { channel: BroadcastChannel; hear: Listener }>();

function audienceOf(program: Program): { channel: BroadcastChannel; hear: Listener } {
  const name = `bagwood:${JSON.stringify(program)}`;
  if (!audiences.has(name)) {
    const channel = new BroadcastChannel(name);
    const audience = { channel, hear: sift(program, (notice) => channel.postMessage(notice)) };
    channel.unref();
    audiences.set(name, audience);
  }
  return audiences.get(name)!;
}

/** Has `listener` hear a program's notices, from this thread and from every other. */
export function listen(program: Program, listener: Listener): void {
  const audience = audienceOf(program);
  audience.hear = sift(program, listener);
  audience.channel.onmessage = ({ data }) => audience.hear(data);
}

/** Hands a notice to whoever listens. */
export function tell(program: Program, notice: Warning): void {
  audienceOf(program).hear(notice);
}

/** Lets each notice through once, and only the first lines that a model prints. */
function sift({ name }: Program, listener: Listener): Listener {
  const heard = new Set<string>();
  let lines = 0;
  return (notice) => {
    if (heard.has(notice.message)) return;
    if (notice.code !== "model-output" || ++lines <= mostLines) {
      heard.add(notice.message);
      listener(notice);
    } else if (lines === mostLines + 1) {
      const rest = {
        en: `${name} prints more, which is not shown.`,
        ja: `${name} のこれ以降の出力は表示しません。`,
      };
      listener(warning("model-output", rest));
    }
  };
}

/** A line that a model printed, without the controls that would move a terminal's cursor. */
export function printed({ name }: Program, line: string): Warning {
  return warning("model-output", verbatim(`${name}: ${line.replace(/\p{Cc}/gu, " ")}`));
}

/** Says that a model was fitted without the data's weights. */
export function weightsUnused({ name }: Program): Warning {
  return warning("weights-unused", {
    en: en`The fit of ${show(name)} takes no weights, so it learns as if all rows counted the same. It is
      still scored with them.`,
    ja: ja`${show(name)} の fit は重みを受け取らないため、すべての行を同じ重みとして学習します。
      評価には重みを使います。`,
  });
}
