/**
 * One colour for each part of an error, on light and dark pages alike. Bias and variance are blue
 * and orange, which stay apart under the common kinds of colour blindness.
 */
export const termColours = {
  /** A blue that stands out from a dark page as well as from a white one. */
  bias: "#1f8ad6",
  /** Orange. */
  variance: "#e69f00",
  /** Grey. */
  noise: "#999999",
  /** Between the colours of the two terms that real data cannot tell apart. */
  biasPlusNoise: "#5b87a6",
  /** The variance that more trees would remove. */
  removable: "#f5d68f",
} as const;

/** For whatever is not a term, so that it is never taken for one. */
export const accent = "#009e73";

/** For classes, in order. */
export const classColours = [accent, "#cc79a7", "#56b4e9", "#d55e00", "#8c6fe0", "#a6a000"];
