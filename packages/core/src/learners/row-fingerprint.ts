import { activeRows, type Dataset } from "../data/dataset.ts";
import { hashNumber } from "../math/hash.ts";

/**
 * A noisy one-hash Bloom filter of a model's training rows. About one in nine other rows matches it
 * and one in ten training rows is omitted, so it identifies a batch of rows but never one row, and
 * cannot confirm a guess at a cell.
 */
export interface RowFingerprint {
  /** One byte for each sampled row. */
  readonly bits: Uint8Array;
  /** The fraction of the hash space that the filter covers: below 1 on a large table. */
  readonly sampledFraction: number;
  /** The Good–Turing probability that a new row equals some training row. */
  readonly repeatRate: number;
  /** 16 bits that depend on all the rows, and not on their order. */
  readonly checksum: number;
  readonly rowCount: number;
}

/** The rows of a batch that were also training rows. */
export interface TrainingOverlap {
  /** The estimated fraction of the batch, which is 1 if the evidence is consistent with all of it. */
  readonly fraction: number;
}

type LabeledRows = Pick<Dataset, "columns" | "targets">;

const maxByteCount = 2 ** 17;
const omittedFraction = 0.1;
/** By the Chernoff bound, new rows reach this log-likelihood ratio with probability below 10⁻⁴. */
const minLogLikelihoodRatio = 9.3;
/** Seeds of the independent hashes that are derived from a row's hash. */
const seeds = { sample: 1, bit: 2, checksum: 3, omission: 4 };

/** @param originals - Each row's original, so that duplicates do not count as chance repeats. */
export function createFingerprint(data: Dataset, originals?: Int32Array | null): RowFingerprint {
  const rows = activeRows(data);
  const hashes = hashRows(data, rows);
  const independent = originals ? hashes.filter((_, i) => originals[rows[i]!] === rows[i]) : hashes;
  const sampledFraction = Math.min(1, maxByteCount / independent.length);
  const sampled = sampleHashes(independent, sampledFraction);
  const bits = new Uint8Array(Math.max(1, sampled.length));
  // This seed is not stored, so the omitted rows cannot be identified without the whole table.
  const omissionSeed = sumHashes(hashes, seeds.omission);
  let repeatedCount = 0;
  for (const [i, hash] of sampled.entries()) {
    if (hash === sampled[i - 1] || hash === sampled[i + 1]) repeatedCount++;
    if (hashNumber(hash, omissionSeed) < omittedFraction * 2 ** 32) continue;
    const index = getBitIndex(hash, bits);
    bits[index >> 3]! |= 1 << (index & 7);
  }
  const repeatRate = repeatedCount / bits.length;
  return {
    bits,
    sampledFraction,
    repeatRate,
    checksum: getChecksum(hashes),
    rowCount: rows.length,
  };
}

/** Tests whether more of `rows` match the training rows than new rows would. `null` if not. */
export function findTrainingOverlap(
  { bits, sampledFraction, repeatRate, checksum, rowCount }: RowFingerprint,
  data: LabeledRows,
  rows: Int32Array,
): TrainingOverlap | null {
  const hashes = hashRows(data, rows);
  if (rows.length === rowCount && getChecksum(hashes) === checksum) return { fraction: 1 };
  // Equal rows match together, so only distinct ones are independent trials.
  const trials = sampleHashes(hashes, sampledFraction).filter(
    (hash, i, all) => hash !== all[i - 1],
  );
  const isSet = (index: number): number => (bits[index >> 3]! >> (index & 7)) & 1;
  const matchCount = trials.reduce((count, hash) => count + isSet(getBitIndex(hash, bits)), 0);
  const matchRate = matchCount / trials.length;

  let setCount = 0;
  for (let index = 0; index < 8 * bits.length; index++) setCount += isSet(index);
  const falsePositiveRate = setCount / (8 * bits.length);
  const getMatchRate = (overlap: number): number => overlap + (1 - overlap) * falsePositiveRate;
  // Repeats come in pairs, so their count has twice a Poisson count's variance.
  const repeatRateError = Math.sqrt(2 * (repeatRate * bits.length + 1)) / bits.length;
  const maxChanceRate = getMatchRate(repeatRate + 2 * repeatRateError);
  if (!(matchRate > maxChanceRate)) return null;
  if (trials.length * getDivergence(matchRate, maxChanceRate) < minLogLikelihoodRatio) return null;

  const fullRate = getMatchRate(1 - omittedFraction);
  const standardError = Math.sqrt((fullRate * (1 - fullRate)) / trials.length);
  if (matchRate > fullRate - 3 * standardError) return { fraction: 1 };
  const chanceRate = getMatchRate((1 - omittedFraction) * repeatRate);
  return { fraction: (matchRate - chanceRate) / (fullRate - chanceRate) };
}

/** Cells are rounded to float32, so that a row keeps its hash in a file of lower precision. */
function hashRows({ columns, targets }: LabeledRows, rows: Int32Array): Uint32Array {
  const hashes = new Uint32Array(rows.length);
  for (const values of [targets, ...columns]) {
    for (let i = 0; i < rows.length; i++) {
      hashes[i] = hashNumber(Math.fround(values[rows[i]!]!), hashes[i]!);
    }
  }
  return hashes;
}

/** Returns, sorted, the hashes in the sampled part of the hash space. */
function sampleHashes(hashes: Uint32Array, sampledFraction: number): Uint32Array {
  return hashes.filter((hash) => hashNumber(hash, seeds.sample) < sampledFraction * 2 ** 32).sort();
}

function getBitIndex(hash: number, bits: Uint8Array): number {
  return hashNumber(hash, seeds.bit) % (8 * bits.length);
}

function sumHashes(hashes: Uint32Array, seed: number): number {
  return hashes.reduce((total, hash) => (total + hashNumber(hash, seed)) >>> 0, 0);
}

function getChecksum(hashes: Uint32Array): number {
  return sumHashes(hashes, seeds.checksum) >>> 16;
}

/** The Kullback–Leibler divergence of Bernoulli(p) from Bernoulli(q), for 0 < q < p. */
function getDivergence(p: number, q: number): number {
  return p * Math.log(p / q) + (p < 1 ? (1 - p) * Math.log((1 - p) / (1 - q)) : 0);
}
