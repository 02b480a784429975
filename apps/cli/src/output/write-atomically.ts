import {
  closeSync,
  existsSync,
  fchmodSync,
  fchownSync,
  fsync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFile,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { promisify } from "node:util";
import { fileError } from "../file-error.ts";
import type { Content } from "../session.ts";

const stopSignals = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/**
 * Writes beside the file and then renames, so that the path never holds part of the content. A
 * failure or a signal leaves the old file as it was, and nothing beside it.
 */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  try {
    const target = destination(path);
    const temporary = join(dirname(target), `.bagwood-${crypto.randomUUID()}.tmp`);
    await removingAfter(temporary, async () => {
      await writeNew(temporary, content, statSync(target, { throwIfNoEntry: false }));
      // A signal is heard only between turns of the event loop.
      await nextTurn();
      renameSync(temporary, target);
    });
  } catch (error) {
    throw fileError("write", path, error);
  }
}

/** Where a path leads, through any links. */
export function destination(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(realpathSync(dirname(path)), basename(path));
}

/** Removes a file however the work ends. A signal then ends the process, as it would have anyway. */
async function removingAfter(path: string, work: () => Promise<void>): Promise<void> {
  const stop = (signal: NodeJS.Signals): void => {
    rmSync(path, { force: true });
    process.removeAllListeners(signal).kill(process.pid, signal);
  };
  for (const signal of stopSignals) process.on(signal, stop);
  try {
    await work();
  } finally {
    rmSync(path, { force: true });
    await nextTurn();
    for (const signal of stopSignals) process.off(signal, stop);
  }
}

async function writeNew(path: string, content: Content, replaced?: Stats): Promise<void> {
  const file = openSync(path, "wx", replaced?.mode);
  try {
    if (replaced) inherit(file, replaced);
    const isWhole = typeof content === "string" || content instanceof Uint8Array;
    for await (const piece of isWhole ? [content] : content)
      await promisify(writeFile)(file, piece);
    await promisify(fsync)(file);
  } finally {
    closeSync(file);
  }
}

/** Gives a file another's owner, group and mode, as far as this user and file system allow. */
function inherit(file: number, { uid, gid, mode }: Stats): void {
  const changes = [
    () => fchownSync(file, -1, gid),
    () => fchownSync(file, uid, -1),
    // The mode given to `open` has lost the bits of the umask.
    () => fchmodSync(file, mode),
  ];
  for (const change of changes) {
    try {
      change();
    } catch {
      // Only root may give a file away, and some file systems have no modes.
    }
  }
}
