import { type Definition, file, model, source } from "./command.ts";
import { drawFlags, readFlags, sourceFlags, timeFlag } from "./data-flags.ts";
import { group } from "./flag.ts";
import { learnerFlags, oneLearner } from "./learner-flags.ts";
import { jsonFlag, reportFlags, runFlags, seedFlag } from "./run-flags.ts";

const newThreshold = {
  kind: "number",
  value: "P",
  about: "of two classes, predict the second when its probability is above this",
  default: "the model's own",
} as const;

export const train = {
  summary: "Fit a model, score it out of bag, and save it",
  description:
    "Fits a random forest, or another learner. An ensemble scores each row by the members that left it out, so it needs no test set. Categories and missing values need no preparation.",
  arguments: [source],
  flags: {
    out: { kind: "output", value: "MODEL", about: "save the model" },
    learner: oneLearner("forest"),
    importance: {
      kind: "negation",
      about: "do not measure permutation importance for the saved model, which is faster",
    },
    costs: {
      kind: "list",
      value: "CLASS=COST",
      about:
        "choose the cheapest threshold between two classes, given what it costs to miss a row of each (1 if not given)",
    },
    ...reportFlags,
    ...sourceFlags,
    ...timeFlag,
    ...drawFlags,
    ...learnerFlags,
    ...group("Ensembles", { outOfBag: { kind: "negation", about: "do not score the model" } }),
    ...runFlags,
  },
  examples: [
    [
      "Train and save; then see inspect, predict and evaluate",
      "bagwood train titanic.csv --target survived --out titanic.bagwood",
    ],
    ["Let it choose the number of trees", "bagwood train penguins --n-estimators auto"],
    [
      "Find a rare class",
      "bagwood train payments.csv --target fraud --sampling balanced --threshold 0.1",
    ],
    [
      "Choose the threshold, if a missed fraud costs 20 false alarms",
      "bagwood train payments.csv --target fraud --costs yes=20",
    ],
    [
      "Grow one small tree to read",
      "bagwood train iris --learner tree --max-depth 2 --out tree.bagwood",
    ],
  ],
} as const satisfies Definition;

export const predict = {
  summary: "Predict each row of a file",
  description:
    "Prints CSV, with one row for each row of FILE. Columns are matched by name, so their order does not matter, and the target need not be there.",
  arguments: [model, file],
  flags: {
    probabilities: { kind: "switch", about: "add each class's probability" },
    interval: {
      kind: "number",
      value: "[LEVEL]",
      about: "add a range that holds this share of numeric targets, or 0.9 if none is given",
    },
    quantiles: {
      kind: "numbers",
      value: "SHARES",
      about:
        "add the values that a numeric target is below with these chances, such as 0.1,0.5,0.9",
    },
    set: {
      kind: "number",
      value: "[LEVEL]",
      about:
        "add a set of classes that holds the true one in this share of rows, or 0.9 if none is given",
    },
    threshold: newThreshold,
    shap: {
      kind: "switch",
      about:
        "add each feature's SHAP value: its contribution to the prediction, or to each class's probability",
    },
    shapClass: {
      kind: "text",
      value: "CLASS",
      about: "the same, for this class's probability only",
    },
    keep: {
      kind: "list",
      value: "COLUMNS",
      about: "columns of FILE to copy into the output, such as an identifier",
    },
    threads: {
      kind: "number",
      value: "N",
      about: "how many threads work out SHAP values",
      default: "all cores",
    },
    ...jsonFlag,
    ...group("Output", {
      out: { kind: "output", value: "FILE", about: "write the CSV to this file" },
      exact: {
        kind: "switch",
        about: "for programs: do not escape text that a spreadsheet would run",
      },
    }),
    ...readFlags,
  },
  examples: [
    [
      "Predict classes, with their probabilities",
      "bagwood predict titanic.bagwood passengers.csv --probabilities",
    ],
    [
      "Predict numbers, with 80% intervals",
      "bagwood predict houses.bagwood new.csv --interval 0.8 --keep id --out prices.csv",
    ],
  ],
} as const satisfies Definition;

export const evaluate = {
  summary: "Score a model on rows that it has not seen",
  description:
    "Compares a model's predictions with the targets in FILE. On the rows that it was trained on, the scores are far too good.",
  arguments: [model, file],
  flags: {
    target: {
      kind: "text",
      value: "COLUMN",
      about: "the column of right answers",
      default: "the model's target",
    },
    weights: { kind: "text", value: "COLUMN", about: "how much each row counts" },
    threshold: newThreshold,
    ...reportFlags,
    ...readFlags,
  },
  examples: [["Score held-out rows", "bagwood evaluate titanic.bagwood held-out.csv"]],
} as const satisfies Definition;

export const inspect = {
  summary: "Show what a model has learned",
  description:
    "Prints a model's settings, its out-of-bag scores, the features that it relies on, and the top of one tree. With data, it also shows how the prediction moves with each feature.",
  arguments: [model],
  flags: {
    importance: {
      kind: "text",
      value: "METHOD",
      choices: ["permutation", "impurity"],
      about: "how features are ranked",
      default: "permutation, if it was measured",
    },
    data: {
      kind: "text",
      value: "FILE",
      about: "rows over which to average the partial dependence",
    },
    feature: {
      kind: "list",
      value: "COLUMNS",
      about: "the features to follow in --data",
      default: "the three most important",
    },
    ...group("One tree", {
      tree: { kind: "number", value: "N", about: "which tree to show, from 1", default: "1" },
      maxDepth: {
        kind: "limit",
        value: "N",
        about: "the levels to show, or none for all",
        default: "2 of an ensemble's tree, 4 of a lone one",
      },
      rules: { kind: "switch", about: "show it as one rule for each leaf" },
      svg: { kind: "output", value: "FILE", about: "also draw it in this file" },
    }),
    ...reportFlags,
    ...seedFlag,
    ...readFlags,
  },
  examples: [
    ["See the summary", "bagwood inspect titanic.bagwood"],
    ["Follow two features", "bagwood inspect titanic.bagwood --data titanic.csv --feature age,sex"],
    [
      "Read or draw a whole tree",
      "bagwood inspect tree.bagwood --max-depth none --rules --svg tree.svg",
    ],
  ],
} as const satisfies Definition;

export const exportModel = {
  summary: "Write a model as ONNX, for other languages",
  description:
    "Writes a file that any ONNX runtime can predict from, and lists the input that it expects.",
  arguments: [model],
  flags: {
    onnx: { kind: "output", value: "FILE", required: true, about: "the file to write" },
    ...jsonFlag,
  },
  examples: [["Export a forest", "bagwood export titanic.bagwood --onnx titanic.onnx"]],
} as const satisfies Definition;
