/** A point at which to evaluate an integrand, and the weight of that value. */
export interface QuadraturePoint {
  readonly t: number;
  readonly weight: number;
}

/** From a first guess within 1/n², Newton's method has doubled its digits often enough by then. */
const newtonSteps = 8;

/** The n points that integrate any polynomial of degree below 2n over [0, 1] exactly. */
export function gaussLegendre(n: number): QuadraturePoint[] {
  return Array.from({ length: n }, (_, i) => {
    let x = Math.cos((Math.PI * (i + 0.75)) / (n + 0.5));
    for (let step = 0; step < newtonSteps; step++) {
      const { value, slope } = legendre(n, x);
      x -= value / slope;
    }
    return { t: (1 + x) / 2, weight: 1 / ((1 - x * x) * legendre(n, x).slope ** 2) };
  });
}

/** The Legendre polynomial Pₙ and its derivative, by Bonnet's recursion. */
function legendre(n: number, x: number): { value: number; slope: number } {
  let [previous, value] = [1, x];
  for (let k = 2; k <= n; k++) {
    [previous, value] = [value, ((2 * k - 1) * x * value - (k - 1) * previous) / k];
  }
  return { value, slope: (n * (x * value - previous)) / (x * x - 1) };
}
