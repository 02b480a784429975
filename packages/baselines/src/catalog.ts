import type { Registry } from "@bagwood/core/internal/execution";
import { type LearnerCatalog, listFactories } from "@bagwood/core/internal/learners";
import { nearestNeighbors } from "./nearest-neighbors.ts";
import { neighborRules, polynomialRules, ridgeRules } from "./options.ts";
import { polynomial } from "./polynomial.ts";
import { ridge } from "./ridge.ts";

/** The baseline learners, whose models cannot be saved. */
export const baselineCatalog = {
  ridge: {
    label: { en: "Ridge regression", ja: "リッジ回帰" },
    options: ridgeRules,
    create: ridge,
    fitCost: 1,
  },
  polynomial: {
    label: { en: "Polynomial", ja: "多項式" },
    options: polynomialRules,
    create: polynomial,
    fitCost: 1,
  },
  neighbors: {
    label: { en: "Nearest neighbors", ja: "最近傍法" },
    options: neighborRules,
    create: nearestNeighbors,
    fitCost: 100,
  },
} satisfies LearnerCatalog;

export const registry: Registry = { tasks: [], kinds: listFactories(baselineCatalog) };
