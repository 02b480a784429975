import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readCpuQuota } from "./cpu-quota.ts";

function createRootDirectory(files) {
  const rootDirectory = mkdtempSync(join(tmpdir(), "bagwood-"));
  onTestFinished(() => rmSync(rootDirectory, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(rootDirectory, path)), { recursive: true });
    writeFileSync(join(rootDirectory, path), `${content}\n`);
  }
  return rootDirectory;
}

const version1Membership = "5:cpuset:/other\n4:cpu,cpuacct:/docker/1f\n0::/";

test.for([
  ["no cgroups", {}, Infinity],
  [
    "cgroup v2 without a quota",
    { "proc/self/cgroup": "0::/", "sys/fs/cgroup/cpu.max": "max 100000" },
    Infinity,
  ],
  [
    "cgroup v2 in a container",
    { "proc/self/cgroup": "0::/", "sys/fs/cgroup/cpu.max": "150000 100000" },
    1.5,
  ],
  [
    "cgroup v2 with a lower quota on an ancestor",
    {
      "proc/self/cgroup": "0::/pod/container",
      "sys/fs/cgroup/pod/cpu.max": "100000 50000",
      "sys/fs/cgroup/pod/container/cpu.max": "800000 100000",
    },
    2,
  ],
  [
    "cgroup v1 in a container, whose own cgroup is mounted as the root",
    {
      "proc/self/cgroup": version1Membership,
      "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "300000",
      "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000",
    },
    3,
  ],
  [
    "cgroup v1 without a quota",
    {
      "proc/self/cgroup": version1Membership,
      "sys/fs/cgroup/cpu/cpu.cfs_quota_us": "-1",
      "sys/fs/cgroup/cpu/cpu.cfs_period_us": "100000",
    },
    Infinity,
  ],
])("reads the CPU quota under %s", ([, files, expected]) => {
  expect(readCpuQuota(createRootDirectory(files))).toBe(expected);
});
