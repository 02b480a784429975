import { type Drawing, draw, type Point } from "@bagwood/report/internal";
import type { Panel } from "../live/definition.ts";
import type { Text } from "../text.ts";

type Describe<Result> = (result: Result, width: number) => Drawing;

/** A panel that draws what `describe` makes of the result. With a title, it takes half a row. */
export function plot<Result>(describe: Describe<Result>, title?: Text): Panel<Result> {
  const half = title && true;
  return { title, half, draw: (result, canvas) => draw(canvas, describe(result, canvas.width)) };
}

/** One field of some steps against another. */
export function pairs<F extends string>(steps: readonly Record<F, number>[], x: F, y: F): Point[] {
  return steps.map((step) => [step[x], step[y]]);
}
