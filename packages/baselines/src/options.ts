import { described, rule } from "@bagwood/core/internal/options";

const alpha = described(rule.nonNegative, {
  label: { en: "Penalty", ja: "罰則の強さ" },
  help: "the L2 penalty on the coefficients",
  placeholder: "PENALTY",
});

const standardize = described(rule.boolean, {
  label: { en: "Standardize", ja: "標準化" },
  help: "keep the features' own units in ridge and neighbors",
  default: true,
});

export const ridgeRules = { alpha: { ...alpha, default: 1 }, standardize };

export const polynomialRules = {
  degree: described(rule.integer(0, 30), {
    label: { en: "Degree", ja: "多項式の次数" },
    help: "the degree of a polynomial",
    default: 2,
  }),
  alpha: { ...alpha, default: 0 },
};

export const neighborRules = {
  nNeighbors: described(rule.integer(1), {
    label: { en: "Neighbors", ja: "近傍の数" },
    help: "the number of neighbors to average",
    default: 5,
    placeholder: "K",
  }),
  standardize,
};
