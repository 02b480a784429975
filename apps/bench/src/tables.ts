import type { Contestant } from "./contestants.ts";
import { geometricMean, type Results } from "./results.ts";
import type { Measures } from "./trial.ts";
import { decomposition, long, small, tenth } from "./workloads.ts";

/** A column's heading, its figure for a workload, and whether a geometric mean of it means anything. */
export type Column = readonly [
  heading: string,
  figure: (workload: string) => number,
  isRatio?: true,
];

const format = (value: number): string =>
  Number.isNaN(value) ? "–" : value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

function markdown(headings: readonly string[], rows: readonly string[][]): string {
  const rule = headings.map((_, j) => (j === 0 ? "---" : "---:"));
  return [headings, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** A row for each name, and the geometric means of the ratios. */
export function byWorkload(
  names: readonly string[],
  columns: readonly Column[],
  corner = "Workload",
): string {
  const means = columns.map(([, figure, isRatio]) =>
    isRatio ? `**${format(geometricMean(names.map(figure).filter(Number.isFinite)))}**` : "",
  );
  return markdown(
    [corner, ...columns.map(([heading]) => heading)],
    [
      ...names.map((name) => [name, ...columns.map(([, figure]) => format(figure(name)))]),
      ["Geometric mean", ...means],
    ],
  );
}

/** The run's figures, as the Markdown of the benchmarks page. */
export function tables(results: Results, names: readonly string[], startUp: number): string {
  const own = (heading: string, who: Contestant, what: keyof Measures, unit = 1): Column => [
    heading,
    (name) => results.median(name, who, what) / unit,
  ];
  const ratio = (heading: string, who: Contestant, what: keyof Measures): Column => [
    heading,
    (name) => results.ratio(name, who, what),
    true,
  ];
  const peers = (what: keyof Measures): Column[] => [
    ratio("scikit-learn", "sklearn", what),
    ratio("oneDAL", "onedal", what),
    ratio("ranger", "ranger", what),
  ];
  const fit = (name: string): number => results.median(name, "bagwood", "fit");
  const others: [string, number][] = [
    [
      "Decomposition, mlxtend's time over ours",
      results.ratio(decomposition.name, "sklearn", "fit"),
    ],
    ["Fit, ml-random-forest's time over ours", results.ratio(small.name, "mlRandomForest", "fit")],
    ["Speed-up on two threads, 300 trees", 1 / results.ratio(long.name, "twoThreads", "fit")],
    ["Our time on 1,000,000 rows over 100,000", fit("million") / fit(tenth.name)],
    ['`bagwood --help` over `node -e ""`', startUp],
  ];
  return [
    "Fitting: each peer's time over ours",
    byWorkload(names, [own("Bagwood (s)", "bagwood", "fit"), ...peers("fit")]),
    "Held-out error: each peer's over ours",
    byWorkload(names, [own("Bagwood", "bagwood", "error"), ...peers("error")]),
    "Predicting: each peer's time over ours",
    byWorkload(names, [
      own("Batch (ms)", "bagwood", "batch", 1e-3),
      ...peers("batch"),
      own("One row (µs)", "bagwood", "oneRow", 1e-6),
      ratio("scikit-learn", "sklearn", "oneRow"),
    ]),
    "Peak memory: each peer's over ours",
    byWorkload(names, [own("Bagwood (MB)", "bagwood", "memory", 1e6), ...peers("memory")]),
    "Threads and out-of-bag scoring",
    byWorkload(names, [
      ["Speed-up on two threads", (name) => 1 / results.ratio(name, "twoThreads", "fit"), true],
      ratio("Time with out-of-bag scores over without", "outOfBag", "fit"),
    ]),
    markdown(
      ["Measure", "Ratio"],
      others.map(([what, value]) => [what, format(value)]),
    ),
  ].join("\n\n");
}
