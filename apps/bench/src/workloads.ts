import { fileURLToPath } from "node:url";

/** How peers/make_data.py makes a workload's rows. */
type Recipe =
  | {
      readonly kind: "friedman1" | "classification" | "indicators";
      readonly rows: number;
      readonly features: number;
      readonly classes?: number;
      readonly testRows?: number;
    }
  | { readonly kind: "table"; readonly path: string; readonly target?: string };

/** A forest of fully grown trees on bootstrap samples, and the rows to fit it on. */
export interface Workload {
  readonly name: string;
  readonly recipe: Recipe;
  readonly trees: number;
  readonly maxFeatures: number;
  /** If set, the job is a decomposition that fits this many forests. */
  readonly replicates?: number;
}

const tables =
  process.env.BAGWOOD_TABLES ??
  fileURLToPath(new URL("../../../../shared/data/clean", import.meta.url));
const table = (name: string, target?: string): Recipe => ({
  kind: "table",
  path: `${tables}/${name}.csv`,
  target,
});
const friedman = (rows: number, testRows?: number): Recipe => ({
  kind: "friedman1",
  rows,
  features: 10,
  testRows,
});

export const workloads: readonly Workload[] = [
  { name: "friedman-all", recipe: friedman(50_000), trees: 30, maxFeatures: 10 },
  { name: "friedman-3", recipe: friedman(50_000), trees: 30, maxFeatures: 3 },
  {
    name: "two-class",
    recipe: { kind: "classification", rows: 100_000, features: 50 },
    trees: 20,
    maxFeatures: 7,
  },
  { name: "tiny", recipe: friedman(200, 2000), trees: 3000, maxFeatures: 10 },
  { name: "california", recipe: table("california_housing"), trees: 100, maxFeatures: 3 },
  { name: "adult", recipe: table("adult"), trees: 100, maxFeatures: 3 },
  { name: "letter", recipe: table("LetterRecognition"), trees: 100, maxFeatures: 4 },
  {
    name: "wide",
    recipe: { kind: "classification", rows: 500, features: 5000, testRows: 2000 },
    trees: 500,
    maxFeatures: 70,
  },
  { name: "million", recipe: friedman(1_000_000), trees: 6, maxFeatures: 3 },
  { name: "diamonds", recipe: table("diamonds", "price"), trees: 50, maxFeatures: 3 },
  { name: "wine", recipe: table("wine_quality_white"), trees: 300, maxFeatures: 4 },
  {
    name: "ten-class",
    recipe: { kind: "classification", rows: 20_000, features: 40, classes: 10 },
    trees: 20,
    maxFeatures: 6,
  },
  {
    name: "indicators",
    recipe: { kind: "indicators", rows: 20_000, features: 200 },
    trees: 30,
    maxFeatures: 14,
  },
];

/** The million rows' workload with a tenth of them, to show how time grows. */
export const tenth: Workload = {
  name: "tenth",
  recipe: friedman(100_000),
  trees: 6,
  maxFeatures: 3,
};

/** A fit long enough that starting the threads hardly counts. */
export const long: Workload = {
  name: "long",
  recipe: friedman(50_000),
  trees: 300,
  maxFeatures: 10,
};

/** ml-random-forest is too slow for anything larger. */
export const small: Workload = {
  name: "small",
  recipe: friedman(200, 2000),
  trees: 100,
  maxFeatures: 10,
};

export const decomposition: Workload = {
  name: "decomposition",
  recipe: friedman(200, 1000),
  trees: 50,
  maxFeatures: 3,
  replicates: 200,
};
