// How reading a CSV file scales in time and memory, and what it costs to meet each limit.
// Every measurement runs in a process of its own, so that its peak memory is its own.
import { execFileSync } from "node:child_process";
import { createReadStream, createWriteStream, statSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { InputError } from "@bagwood/core";
import { randomNormal, randomStream } from "@bagwood/core/internal/math";
import { readTable, type TableInput, toDataset } from "@bagwood/read";
import { median } from "../results.ts";
import { inTemporaryFolder } from "../temporary-folder.ts";

interface Measurement {
  readonly cpuSeconds: number;
  /** Peak resident memory above that of the idle process. */
  readonly megabytes: number;
  readonly outcome: string;
}

const columnCount = 20;
const repeats = 3;

const header = (width: number): string => `${Array.from({ length: width }, (_, j) => `x${j}`)}\n`;

/** Rows of digits without end, which only a limit can stop. */
async function* endless(width: number): AsyncGenerator<Uint8Array> {
  yield Buffer.from(header(width));
  const rows = Buffer.from(`${Array(width).fill(7)}\n`.repeat(Math.ceil(30_000 / width)));
  while (true) yield rows;
}

const pastLimits: Record<string, () => TableInput> = {
  rows: () => endless(2),
  columns: () => endless(20_001),
  cells: () => endless(100),
  classes: () => `x,y\n${Array.from({ length: 1_001 }, (_, i) => `${i % 7},c${i}\n`).join("")}`,
};

async function measureHere(subject: string): Promise<Measurement> {
  await readTable("x,y\n1,2\n");
  const idle = process.memoryUsage.rss();
  const start = process.cpuUsage();
  let outcome = "read";
  try {
    const read = await readTable(pastLimits[subject]?.() ?? createReadStream(subject));
    if (subject in pastLimits) toDataset(read);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    outcome = error.message.split(". ")[0]!;
  }
  const { user, system } = process.cpuUsage(start);
  const megabytes = Math.max(0, process.resourceUsage().maxRSS * 1024 - idle) / 1e6;
  return { cpuSeconds: (user + system) / 1e6, megabytes, outcome };
}

function measure(subject: string): Measurement {
  const output = execFileSync(
    process.execPath,
    ["--max-old-space-size=256", fileURLToPath(import.meta.url)],
    { env: { ...process.env, READING_SUBJECT: subject }, encoding: "utf8", timeout: 120_000 },
  );
  return JSON.parse(output);
}

function* randomRows(rowCount: number): Generator<string> {
  const random = randomStream("reading");
  const row = (): string =>
    `${Array.from({ length: columnCount }, () => randomNormal(random).toFixed(5))}\n`;
  yield header(columnCount);
  for (let done = 0; done < rowCount; done += 1_000) {
    yield Array.from({ length: 1_000 }, row).join("");
  }
}

async function scaling(rowCount: number, folder: string): Promise<Record<string, unknown>> {
  const path = join(folder, `${rowCount}.csv`);
  await pipeline(randomRows(rowCount), createWriteStream(path));
  const runs = Array.from({ length: repeats }, () => measure(path));
  const seconds = median(runs.map(({ cpuSeconds }) => cpuSeconds));
  const peak = Math.max(...runs.map(({ megabytes }) => megabytes));
  const columnMegabytes = (rowCount * columnCount * 8) / 1e6;
  return {
    table: `${rowCount.toLocaleString("en-US")} × ${columnCount}`,
    "file MB": Math.round(statSync(path).size / 1e6),
    "CPU s (median)": Number(seconds.toFixed(2)),
    "peak MB (largest)": Math.round(peak),
    "peak ÷ columns": Number((peak / columnMegabytes).toFixed(2)),
    outcome: runs[0]!.outcome,
  };
}

const subject = process.env.READING_SUBJECT;
if (subject) {
  console.log(JSON.stringify(await measureHere(subject)));
} else {
  await inTemporaryFolder(async (folder) => {
    console.table([await scaling(100_000, folder), await scaling(1_000_000, folder)]);
  });
  console.table(
    Object.keys(pastLimits).map((limit) => {
      const { cpuSeconds, megabytes, outcome } = measure(limit);
      const seconds = Number(cpuSeconds.toFixed(2));
      return { limit, "CPU s": seconds, "peak MB": Math.round(megabytes), outcome };
    }),
  );
}
