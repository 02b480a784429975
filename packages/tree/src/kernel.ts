import { type Dataset, InputError, type Random } from "@bagwood/core";
import { en, ja } from "@bagwood/core/internal/messages";
import { kernelBase64 } from "./generated/kernel.ts";
import type { Tree } from "./packed-tree.ts";

/** An i32 that the kernel publishes: an address, a count or a flag. */
type Published = { readonly value: number };

/** The settings in assembly/settings.ts. */
export interface KernelSettings {
  readonly maxDepth: number;
  readonly minSamplesLeaf: number;
  readonly minSamplesSplit: number;
  readonly maxFeatures: number;
  readonly randomCuts: boolean;
  readonly discountsLuck: boolean;
  readonly targetUnit: number;
  readonly weightUnit: number;
  readonly symmetric: boolean;
  readonly gridBins: number;
  readonly sampleShare: number;
  readonly leafPenalty: number;
  readonly learningRate: number;
}

/** One instance of the WebAssembly kernel. Each name is documented in assembly/. */
export interface Kernel extends Record<keyof KernelSettings, { value: number }> {
  readonly memory: WebAssembly.Memory;
  readonly outOfMemory: Published;
  scratch(bytes: number): number;
  reserve(count: number, itemBytes: number): number;

  reserveColumns(rowCount: number, featureCount: number): void;
  readonly columns: Published;

  reserveRanks(): void;
  readonly levelCounts: Published;
  rankColumn(feature: number): void;
  rankCountOf(feature: number): number;
  setRankCount(feature: number, count: number): void;
  ranksOf(feature: number): number;
  widthOf(feature: number): number;

  reserveTargets(classCount: number): void;
  readonly targets: Published;
  readonly rowWeights: Published;

  seedRandom(high: number, low: number): void;
  reserveCart(): void;
  grow(): void;

  reserveBoosting(): void;
  readonly placeRows: Published;
  readonly scores: Published;
  readonly scoreBytes: Published;
  beginFold(trainCount: number, leftOutCount: number): void;
  beginRounds(): void;
  boost(): number;
  readonly explainedFraction: Published;

  readonly nodes: Published;
  readonly nodeCount: Published;
  readonly leafWeights: Published;
  readonly levels: Published;
  readonly levelCount: Published;
  readonly shares: Published;
  readonly shareCount: Published;

  admitTree(
    outputBytes: number,
    nodes: number,
    shares: number,
    levels: number,
    count: number,
  ): number;
  readonly givenNodes: Published;
  readonly givenShares: Published;
  readonly givenLevels: Published;
  readonly givenRows: Published;
  addOutputs(totals: number, width: number): void;
  countOutputs(count: number, ends: number): number;
  listOutputs(count: number, total: number): number;

  reserveShapTree(start: number, nodes: number, levels: number, shares: number): void;
  readonly shapNodes: Published;
  readonly shapWeights: Published;
  readonly shapLevels: Published;
  readonly shapShares: Published;
  surveyTree(): void;
  readonly mostPathFeatures: Published;
  reserveShapFrames(pointCount: number): void;
  readonly quadrature: Published;
  explainTree(code: number, totals: number): void;
}

let compiled: WebAssembly.Module | undefined;

/** Compiles the kernel on first use, and explains it if this runtime will not. */
export function compileKernel(): WebAssembly.Module {
  try {
    compiled ??= new WebAssembly.Module(
      Uint8Array.from(atob(kernelBase64), (character) => character.charCodeAt(0)),
    );
    return compiled;
  } catch (cause) {
    const wording = {
      en: en`Trees need WebAssembly with SIMD, which is forbidden or missing here. To predict from a
        saved model without it, import load from @bagwood/ensemble/predict. To train in a page,
        allow 'wasm-unsafe-eval'.`,
      ja: ja`木には SIMD 対応の WebAssembly が必要ですが、この環境では禁止されているか、使えません。
        保存したモデルで予測するだけなら、@bagwood/ensemble/predict の load を使ってください。
        ページ内で学習するには 'wasm-unsafe-eval' を許可してください。`,
    };
    throw new InputError("executor-unavailable", wording, { cause });
  }
}

/** Starts an instance with its own memory. */
export function createKernel(): Kernel {
  const module = compileKernel();
  return new WebAssembly.Instance(module).exports as unknown as Kernel;
}

/** Sets some of the kernel's settings, which hold until they are set again. */
export function configure(kernel: Kernel, settings: Partial<KernelSettings>): void {
  for (const name of Object.keys(settings) as (keyof KernelSettings)[]) {
    kernel[name].value = Number(settings[name]);
  }
}

/** Starts the kernel's random numbers from the next 64 bits of a stream. */
export function seedFrom(kernel: Kernel, random: Random): void {
  kernel.seedRandom(random() * 2 ** 32, random() * 2 ** 32);
}

// Growing the memory detaches every view, so one is made for each use. Addresses above 2 GiB
// arrive as negative i32.

/** A view of `length` f64 in the kernel's memory. */
export function floatsAt({ memory }: Kernel, address: number, length: number): Float64Array {
  return new Float64Array(memory.buffer, address >>> 0, length);
}

/** A view of `length` i32 in the kernel's memory. */
export function integersAt({ memory }: Kernel, address: number, length: number): Int32Array {
  return new Int32Array(memory.buffer, address >>> 0, length);
}

/** Makes a call that may need more memory, and explains it if there is none. */
export function withMemory<Result>(kernel: Kernel, call: () => Result): Result {
  try {
    return call();
  } catch (cause) {
    throw kernel.outOfMemory.value ? outOfMemory(cause) : cause;
  }
}

/** Refuses, before anything is copied or ranked, data on which CART cannot have room. */
export function checkKernelRoom({ rowCount, features, task }: Dataset): void {
  const leastPerRow = 11 * features.length + (task === "regression" ? 160 : 176);
  if (rowCount * leastPerRow > 2 ** 32) throw outOfMemory();
}

function outOfMemory(cause?: unknown): InputError {
  const wording = {
    en: en`There is not enough memory for the trees: WebAssembly has at most 4 GiB for each thread,
      and needs about 11 bytes a cell (20 to boost) and 180 a row.
        Use fewer rows, columns, levels or classes.`,
    ja: ja`木を作るためのメモリが足りません。WebAssembly が使えるのは 1 スレッドあたり 4 GiB までで、
      1 セルに約 11 バイト（ブースティングでは 20 バイト）、1 行に約 180 バイトが必要です。
        行、列、カテゴリ、クラスのいずれかを減らしてください。`,
  };
  return new InputError("too-large", wording, { cause });
}

/** Shared, because making an array costs as much as growing several nodes. */
const [noLevels, noShares] = [new Int32Array(0), new Float64Array(0)];

/** Copies out the tree that the kernel wrote last. */
export function copyTree(kernel: Kernel): Tree {
  const nodeCount = kernel.nodeCount.value;
  const [levelCount, shareCount] = [kernel.levelCount.value, kernel.shareCount.value];
  return {
    nodes: floatsAt(kernel, kernel.nodes.value, 2 * nodeCount).slice(),
    weights: floatsAt(kernel, kernel.leafWeights.value, nodeCount).slice(),
    levels: levelCount ? integersAt(kernel, kernel.levels.value, levelCount).slice() : noLevels,
    shares: shareCount ? floatsAt(kernel, kernel.shares.value, 2 * shareCount).slice() : noShares,
  };
}
