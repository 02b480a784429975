import { once } from "node:events";
import { chmodSync, existsSync, statSync, watch } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { sandbox } from "../../test/sandbox.ts";
import { fileError } from "../file-error.ts";

const table = (rows) => `x,y\n${"1,2\n2,3\n3,5\n4,4\n".repeat(rows / 4)}`;

test.for(["SIGINT", "SIGTERM", "SIGHUP"])(
  "%s during a write ends the command, and leaves only the old file",
  async (signal) => {
    const box = sandbox({ "few.csv": table(8), "many.csv": table(200_000), "out.csv": "old" });
    await box.output("train few.csv --learner tree --out m");
    const before = box.list();
    const watcher = watch(box.folder);
    onTestFinished(() => watcher.close());

    const child = box.start("predict m many.csv --out out.csv");
    await once(watcher, "change");
    child.kill(signal);

    expect(await once(child, "exit")).toEqual([null, signal]);
    expect([box.list(), box.read("out.csv")]).toEqual([before, "old"]);
  },
);

test("a replaced file keeps its mode, whatever the umask", async () => {
  const box = sandbox({ m: "old" });
  chmodSync(join(box.folder, "m"), 0o664);
  await box.output("train iris --learner tree --out m", { shell: "umask 077" });
  expect(box.read("m")).not.toBe("old");
  expect(statSync(join(box.folder, "m")).mode & 0o777).toBe(0o664);
});

test("a file that does not fit costs neither the scores nor the old file", async () => {
  const box = sandbox({ m: "old" });
  const { status, stdout, stderr } = await box.run("train iris --out m", { shell: "ulimit -f 1" });
  expect(stdout).toBe(await box.output("train iris"));
  expect(stderr).toMatch(/error: Cannot write "m": the file is larger than/);
  expect([status, box.list(), box.read("m")]).toEqual([2, ["m"], "old"]);
});

test.for([
  ["ENOSPC", /the disk is full/],
  ["EDQUOT", /quota is used up/],
  ["EIO", /i\/o error/],
])("%s is named, and not blamed on permissions", ([name, cause]) => {
  const { message } = fileError("write", "m", { errno: -constants.errno[name] });
  expect(message).toMatch(cause);
  expect(message).not.toContain("permission");
});

test("a reader that leaves early does not stop the file from being written", async () => {
  const box = sandbox();
  const child = box.start("train iris --out m");
  child.stdout.destroy();
  expect([await once(child, "close"), box.list()]).toEqual([[0, null], ["m"]]);
});

test.runIf(existsSync("/dev/full"))(
  "output that cannot be printed is an error, after the file is written",
  async () => {
    const box = sandbox();
    const { status, stderr } = await box.run("train iris --out m", { shell: "exec >/dev/full" });
    expect(stderr).toMatch(/error: Cannot write the output: the disk is full/);
    expect([status, box.list()]).toEqual([2, ["m"]]);
  },
);
