// How well a diagnosis says where the error is: `study locating [segments|labels|tables]…`.
import { type Dataset, fromMatrix } from "@bagwood/core";
import { indices } from "@bagwood/core/internal/data";
import {
  mean,
  randomIndex,
  randomNormal,
  randomOrder,
  randomStream,
} from "@bagwood/core/internal/math";
import { friedman1 } from "@bagwood/datasets";
import { diagnose, type Segment } from "@bagwood/diagnosis";
import { Agenda, assess, bookChecks, bookLocating, openInquiry } from "@bagwood/diagnosis/internal";
import { publicTable, tablesIn } from "../public-tables.ts";

type Row = readonly number[];

const seeds = Array.from(indices(20), (i) => i + 1);
const rowCount = 3000;

/** A slope that a forest fits about equally well everywhere, and a truth that it does not. */
const truths: Record<string, (inputs: Dataset) => Float64Array> = {
  slope: ({ columns: [a, b] }) => a!.map((value, row) => 2 * value + b![row]!),
  friedman1: (inputs) => friedman1().truth(inputs),
};

/** Each holds a tenth of the rows, and is told by columns that neither truth uses. */
const planted: Record<string, { columns: string[]; holds(row: Row): boolean }> = {
  "one condition": { columns: ["x7"], holds: (x) => x[6]! > 0.9 },
  "two conditions": { columns: ["x7", "x9"], holds: (x) => x[6]! > 0.6 && x[8]! < 0.25 },
};

async function segmentsWith(
  truth: string,
  noiseOf: (row: Row) => number,
  seed: number,
): Promise<readonly Segment[]> {
  const inputs = friedman1().draw(rowCount, { seed });
  const random = randomStream(`${seed}/noise`);
  const x = Array.from(indices(rowCount), (row) => inputs.columns.map((column) => column[row]!));
  const y = truths[truth]!(inputs).map(
    (value, row) => value + noiseOf(x[row]!) * randomNormal(random),
  );
  // Segments rest on the model's own fit alone, so the limit changes none of them.
  return (await diagnose(fromMatrix(x, y), { seed, otherLearners: false, maxFits: 2 })).segments;
}

async function segments(): Promise<void> {
  for (const truth of Object.keys(truths)) {
    for (const [name, { columns, holds }] of Object.entries(planted)) {
      let named = 0;
      for (const seed of seeds) {
        const [first] = await segmentsWith(truth, (x) => (holds(x) ? 3 : 1), seed);
        named += Number(columns.every((column) => first?.columns.includes(column)));
      }
      console.log(`${truth}, ${name}: named first in ${named} of ${seeds.length}`);
    }
  }
  let reported = 0;
  for (const seed of seeds)
    reported += Number((await segmentsWith("slope", () => 1, seed)).length > 0);
  console.log(`An even error: a segment in ${reported} of ${seeds.length}`);
}

/** Gives 5% of the rows another class, and returns their share among as many top doubts. */
async function flipsFound(data: Dataset, seed: number): Promise<number> {
  const random = randomStream(`${seed}/flips`);
  const flipped = new Set(
    randomOrder(random, data.rowCount).slice(0, Math.round(0.05 * data.rowCount)),
  );
  const classCount = data.classes.length;
  const targets = data.targets.map((label, row) =>
    flipped.has(row) ? (label + 1 + randomIndex(random, classCount - 1)) % classCount : label,
  );
  const { rows } = await diagnose({ ...data, targets }, { seed, perRow: true });
  const top = rows!.toSorted((a, b) => b.doubt! - a.doubt!).slice(0, flipped.size);
  return top.filter(({ row }) => flipped.has(row - 1)).length / flipped.size;
}

async function labels(): Promise<void> {
  // A small table has few flips, so it takes more draws to give as steady a share.
  for (const [name, draws] of Object.entries({
    BreastCancer: 20,
    adult: 1,
    LetterRecognition: 1,
  })) {
    const data = await publicTable(name);
    const shares: number[] = [];
    for (const seed of seeds.slice(0, draws)) shares.push(await flipsFound(data, seed));
    console.log(
      `${name}: ${mean(shares).toFixed(3)} of the top doubts are flips, over ${draws} draws`,
    );
  }
}

async function cpuSeconds<Result>(work: () => Promise<Result>): Promise<[number, Result]> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return [(user + system) / 1e6, result];
}

/** What is said of each real table, and what that adds to the quickest kind of diagnosis. */
async function tables(): Promise<void> {
  for await (const { table: name, dataset: data } of tablesIn()) {
    const [whole, { warnings, segments }] = await cpuSeconds(() =>
      diagnose(data, { otherLearners: false }),
    );
    const inquiry = await openInquiry(data, {});
    const own = await assess(inquiry, inquiry.learner).run(inquiry.context);
    const [added] = await cpuSeconds(async () => {
      const agenda = new Agenda(inquiry.context);
      await bookChecks(inquiry, agenda)(own);
      return (await bookLocating(data, inquiry, agenda, {})(own))([]);
    });
    const codes = warnings.map(({ code }) => code).join(", ") || "none";
    console.log(
      `${name}: ${((100 * added) / (whole - added)).toFixed(0)}% more time; warnings: ${codes}`,
    );
    for (const { conditions, rowShare, errorShare, cause } of segments) {
      const rule = conditions.map(({ text }) => text).join(" and ");
      console.log(
        `  ${rule}: ${rowShare.toFixed(2)} of rows, ${errorShare.toFixed(2)} of the error, ${cause}`,
      );
    }
  }
}

const asked = process.argv.slice(2);
for (const [name, part] of Object.entries({ segments, labels, tables })) {
  if (asked.length === 0 || asked.includes(name)) await part();
}
