import type { Source } from "@bagwood/core";
import { sum } from "@bagwood/core/internal/math";
import normalCdf from "@stdlib/stats-base-dists-normal-cdf";
import { createMixtureSource, type Density, type NoOptions } from "./mixture.ts";
import { createVector, drawNormalVector, squaredDistance } from "./vectors.ts";

const featureCount = 21;

function createTriangularWave(peak: number): number[] {
  return createVector(featureCount, (i) => Math.max(6 - Math.abs(i + 1 - peak), 0));
}

/** A point uniform on the segment between two waves, plus unit normal noise. */
function createSegmentDensity(from: readonly number[], to: readonly number[]): Density {
  const length = Math.sqrt(squaredDistance(from, to));
  const direction = to.map((value, i) => (value - from[i]!) / length);
  return {
    draw(random) {
      const projection = length * random();
      return drawNormalVector(
        random,
        from.map((value, i) => value + projection * direction[i]!),
      );
    },
    // Orthogonal to the segment the density is normal. Along it, at t, it is (Φ(t) − Φ(t −
    // length))/length.
    logDensity(x) {
      const projection = sum(x.map((value, i) => (value - from[i]!) * direction[i]!));
      // The density is symmetric. Measured from the nearer end, the two Φ cannot both round to 1.
      const t = Math.min(projection, length - projection);
      const mass = Math.max(normalCdf(t, 0, 1) - normalCdf(t - length, 0, 1), Number.MIN_VALUE);
      return Math.log(mass) - Math.log(length) - (squaredDistance(x, from) - projection ** 2) / 2;
    },
  };
}

/**
 * Three classes of 21 inputs. Each is a random convex combination of two of three triangular waves, plus unit
 * normal noise. The Bayes error is about 13.3%.
 */
export function waveform(options: NoOptions = {}): Source<number> {
  const early = createTriangularWave(7);
  const middle = createTriangularWave(11);
  const late = createTriangularWave(15);
  const classes = [
    createSegmentDensity(early, late),
    createSegmentDensity(early, middle),
    createSegmentDensity(middle, late),
  ];
  return createMixtureSource("waveform", options, featureCount, classes);
}
