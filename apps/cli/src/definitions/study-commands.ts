import type { BootstrapOptions } from "@bagwood/bootstrap";
import { bootstrapRules } from "@bagwood/bootstrap/internal";
import type { SearchOptions } from "@bagwood/diagnosis";
import { rowRules, searchRules } from "@bagwood/diagnosis/internal";
import { type Definition, file, source } from "./command.ts";
import { drawFlags, readFlags, sourceFlags, timeFlag } from "./data-flags.ts";
import { flagsFor, group } from "./flag.ts";
import { learnerFlags, oneLearner, severalLearners } from "./learner-flags.ts";
import {
  experimentFlags,
  jsonFlag,
  localFlags,
  lossFlags,
  reportFlags,
  runFlags,
  seedFlag,
} from "./run-flags.ts";

/** What `demo` can show, in the order to read them. */
export const topics = {
  bagging: "Average trees fitted to bootstrap samples",
  decomposition: "Error is noise, bias² and variance",
  "ideal-aggregate": "The best that averaging could do",
  correlation: "Why more trees stop helping, and why forests help",
  "out-of-bag": "A test error without a test set",
  voting: "When a majority vote makes things worse",
  "more-data": "What more rows and deeper trees change",
  breiman: "The experiment of Breiman (1999), run again",
  boosting: "Small trees in sequence remove bias",
} as const;

export const demo = {
  summary: "See why bagging and forests lower the error",
  description:
    "Compares one tree, bagging and a random forest on two problems, and explains the numbers. With a topic, it measures one idea instead. Everything is computed as you wait, in a few seconds.",
  arguments: [{ name: "TOPIC", about: Object.keys(topics).join(", "), optional: true }],
  flags: { ...localFlags, ...jsonFlag },
  examples: [
    ["Start here", "bagwood demo"],
    ["Watch a vote do harm", "bagwood demo voting"],
  ],
} as const satisfies Definition;

export const diagnose = {
  summary: "Find where your error comes from, and what would lower it",
  description:
    "Scores a model on your table, checks the data for traps, and measures whether another learner, other columns, other settings or more rows would help. The model is a forest, unless --learner names any other, your own included.",
  arguments: [source],
  flags: {
    learner: oneLearner("forest"),
    predicted: {
      kind: "list",
      value: "COLUMNS",
      about: "diagnose a model from its held-out predictions or probabilities in these columns",
      needs: "target",
    },
    predictedClasses: {
      kind: "list",
      value: "CLASSES",
      about: "the class whose probability each --predicted column holds",
      needs: "predicted",
    },
    ...timeFlag,
    loss: {
      ...lossFlags.loss,
      default: "squared for numbers, brier for classes",
      group: undefined,
    },
    ...flagsFor<Pick<SearchOptions, "otherLearners" | "maxFits">>("Remedies", searchRules),
    ...group("Remedies", {
      vary: {
        kind: "repeated",
        value: "NAME=VALUES",
        about: "also try these values of a setting, such as max-depth=2,4,8",
      },
      out: { kind: "output", value: "MODEL", about: "train and save the recommended model" },
    }),
    ...flagsFor<{ by: string }>("Where the error is", rowRules),
    ...group("Where the error is", {
      rows: {
        kind: "output",
        value: "FILE",
        about: "write each row's left-out prediction, loss and doubt as CSV",
      },
    }),
    ...reportFlags,
    ...learnerFlags,
    ...runFlags,
    ...sourceFlags,
    ...drawFlags,
  },
  examples: [
    ["Try it on a bundled table", "bagwood diagnose diabetes"],
    [
      "Save the best model found",
      "bagwood diagnose houses.csv --target price --out houses.bagwood",
    ],
    ["Diagnose your own model", "bagwood diagnose houses.csv --target price --learner model.py"],
    ["Write a report to share", "bagwood diagnose houses.csv --target price --html report.html"],
    ["Find the rows that go wrong", "bagwood diagnose houses.csv --by district --rows rows.csv"],
    [
      "Judge by the future, for a series",
      "bagwood diagnose rentals.csv --target count --time date",
    ],
  ],
} as const satisfies Definition;

export const decompose = {
  summary: "Split learners' error into noise, bias and variance",
  description:
    "Fits each learner to the same training sets, and splits its error. A generator knows its truth, so it gives all three terms. A table gives the variance, and bias and noise as one term. A setting applies to every chosen learner that has it.",
  arguments: [source],
  flags: {
    learner: severalLearners,
    predictions: {
      kind: "switch",
      about:
        "SOURCE holds predictions made elsewhere: a row for each test point, with the target and a column for each training set; or a .json file of { predictions, targets, classes }. With --noise, the target is the noiseless truth",
    },
    ...reportFlags,
    ...group("Output", {
      perPoint: {
        kind: "switch",
        about: "add the terms and fits at each test point to --json",
        needs: "json",
      },
    }),
    ...experimentFlags,
    ...lossFlags,
    ...learnerFlags,
    ...runFlags,
    ...sourceFlags,
    ...timeFlag,
  },
  examples: [
    ["Compare a tree, bagging and a forest", "bagwood decompose friedman1"],
    ["Do the same on your table", "bagwood decompose houses.csv --target price"],
    [
      "See whether bagging helps another learner",
      "bagwood decompose bumps --learner neighbors,bagged:neighbors --n-neighbors 1 --n-estimators 20",
    ],
    [
      "Use your own: export default { name, fit(x, y) { return (row) => prediction; } }",
      "bagwood decompose friedman1 --learner ./mine.mjs,bagged:./mine.mjs",
    ],
    [
      "Compare a Python model, from a file that defines make_model(), with a forest",
      "bagwood decompose houses.csv --learner model.py,forest",
    ],
    [
      "Split predictions made in Python or R",
      "bagwood decompose fits.csv --predictions --target y",
    ],
  ],
} as const satisfies Definition;

export const sweep = {
  summary: "Follow bias and variance along one setting",
  description:
    "Decomposes one learner at each value of a setting, or at each training size, on the same test points and seeds.",
  arguments: [source],
  flags: {
    vary: {
      kind: "text",
      value: "NAME=VALUES",
      required: true,
      about: "train-size or any setting below, and the values to try",
    },
    learner: oneLearner(
      "the first of forest, ridge, polynomial, neighbors and tree that has the setting",
    ),
    ...reportFlags,
    ...experimentFlags,
    ...lossFlags,
    ...learnerFlags,
    ...runFlags,
    ...sourceFlags,
    ...timeFlag,
  },
  examples: [
    [
      "Trade bias against variance",
      "bagwood sweep friedman1 --learner tree --vary max-depth=1,2,4,8,none",
    ],
    ["See what more trees remove", "bagwood sweep diabetes --vary n-estimators=1,3,10,30,100"],
    [
      "Draw a learning curve",
      "bagwood sweep houses.csv --vary train-size=100,300,1000 --html curve.html",
    ],
  ],
} as const satisfies Definition;

export const correlation = {
  summary: "Measure how alike an ensemble's members are",
  description:
    "Measures the variance σ² of one member and the correlation ρ between two, and sets the law ρσ² + (1 − ρ)σ²/B beside the measured variance of B members. The members are fully grown trees on bootstrap samples, unless flags say otherwise.",
  arguments: [source],
  flags: {
    learner: oneLearner("bagging"),
    ...reportFlags,
    ...experimentFlags,
    ...learnerFlags,
    ...runFlags,
    ...sourceFlags,
    ...timeFlag,
  },
  examples: [
    ["Measure bagged trees", "bagwood correlation friedman1"],
    ["Lower ρ by drawing features", "bagwood correlation friedman1 --max-features 2"],
  ],
} as const satisfies Definition;

export const bootstrap = {
  summary: "Put a confidence interval on a statistic",
  description:
    "Recomputes a statistic of one column on resamples of the rows, and gives its standard error, its bias and an interval. Rows in which the column is missing are dropped.",
  arguments: [{ ...file, about: `${file.about}, or a bundled table's name` }],
  flags: {
    column: { kind: "text", value: "COLUMN", required: true, about: "a column of numbers" },
    statistic: {
      kind: "text",
      value: "NAME",
      about: "mean, median, sd, variance, iqr, trimmed-mean, or a percentile such as p90",
      default: "mean",
    },
    ...flagsFor<Pick<BootstrapOptions, "method" | "level" | "resamples">>(
      "Options",
      bootstrapRules,
    ),
    groups: {
      kind: "text",
      value: "COLUMN",
      about: "rows that belong together, and are drawn as a whole",
    },
    strata: {
      kind: "text",
      value: "COLUMN",
      about: "kinds of row that keep their share in every resample",
    },
    ...jsonFlag,
    ...seedFlag,
    ...readFlags,
  },
  examples: [
    ["Bound a median", "bagwood bootstrap penguins --column body_mass_g --statistic median"],
    [
      "Resample whole customers",
      "bagwood bootstrap orders.csv --column total --statistic p90 --groups customer",
    ],
  ],
} as const satisfies Definition;
