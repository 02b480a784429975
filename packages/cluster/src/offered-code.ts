import { readFile } from "node:fs/promises";
import { InputError } from "@bagwood/core";
import { isExternalKind } from "@bagwood/core/internal/learners";
import { en, ja } from "@bagwood/core/internal/messages";
import { loadLearners } from "@bagwood/parallel/internal";
import { contentHash } from "./content-hash.ts";
import { version } from "./protocol.ts";

/** A user's learner that a worker was started with. */
export interface Offer {
  readonly kind: string;
  /** Named after the module's text, so that one study never mixes two versions of it. */
  readonly queue: string;
  /** Refuses to go on if the file has changed, since a new thread would import the new text. */
  checkUnchanged(): Promise<void>;
}

/** Lists the learners that these modules export. */
export async function offersOf(modules: readonly string[], worker: string): Promise<Offer[]> {
  const offers: Offer[] = [];
  for (const module of modules) {
    const text = await textOf(module);
    const checkUnchanged = async (): Promise<void> => {
      if ((await textOf(module)) === text) return;
      throw new InputError("executor-unavailable", {
        en: en`${module} has changed since worker ${worker} started. Restart the worker.`,
        ja: ja`ワーカー ${worker} の起動後に ${module} が変更されました。ワーカーを再起動してください。`,
      });
    };
    for (const kind of (await loadLearners([module])).keys()) {
      // An external learner's kind stands for its file's text. Its module is only Bagwood's own.
      const queue = contentHash([version, kind, isExternalKind(kind) ? "" : text]);
      offers.push({ kind, queue, checkUnchanged });
    }
  }
  return offers;
}

/** A data: URL is its own text. Line endings vary with the checkout, and change nothing. */
async function textOf(module: string): Promise<string> {
  if (!module.startsWith("file:")) return module;
  return (await readFile(new URL(module), "utf8")).replaceAll("\r\n", "\n");
}
