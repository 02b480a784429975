// Node 20's `availableParallelism` follows the CPU affinity mask, but not a cgroup's CPU quota,
// which is how `docker run --cpus` and Kubernetes limit a container.
import { readFileSync } from "node:fs";
import { posix } from "node:path";

/** The files that hold a cgroup's quota and period, in microseconds, under each cgroup version. */
const hierarchies = [
  { membership: /^0::(.*)$/m, mount: "sys/fs/cgroup", files: ["cpu.max"] },
  {
    membership: /^\d+:(?:[^:]*,)?cpu(?:,[^:]*)?:(.*)$/m,
    mount: "sys/fs/cgroup/cpu",
    files: ["cpu.cfs_quota_us", "cpu.cfs_period_us"],
  },
];

/**
 * Returns the number of CPUs that this process may use, which can be fractional, or `Infinity` if
 * it has no quota. The quota of every ancestor cgroup applies too.
 */
export function readCpuQuota(rootDirectory = "/"): number {
  const readText = (...segments: string[]): string =>
    readOptionalFile(posix.join(rootDirectory, ...segments));
  const memberships = readText("proc/self/cgroup");
  const quotas = hierarchies.flatMap(({ membership, mount, files }) =>
    listAncestors(membership.exec(memberships)?.[1]).map((cgroup) => {
      const fields = files.flatMap((file) => readText(mount, cgroup, file).trim().split(" "));
      return Number(fields[0]) / Number(fields[1]);
    }),
  );
  // "max", -1 and an absent file all mean that there is no quota.
  return Math.min(...quotas.filter((quota) => quota > 0));
}

/** Lists a cgroup's path and those of its ancestors, up to the root. */
function listAncestors(cgroup: string | undefined): string[] {
  const segments = cgroup?.split("/") ?? [];
  return segments.map((_, index) => segments.slice(0, index + 1).join("/"));
}

function readOptionalFile(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
