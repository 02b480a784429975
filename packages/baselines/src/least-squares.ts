import { InputError, type RowPredictor, type Task } from "@bagwood/core";
import { mean } from "@bagwood/core/internal/math";
import { en, ja, showCount } from "@bagwood/core/internal/messages";
import { Matrix, QrDecomposition, SingularValueDecomposition } from "ml-matrix";
import type { Sample, Term } from "./terms.ts";

/** Rows folded into the triangle at a time: few enough to stay in the cache. */
const blockRows = 512;

/** A singular value below this share of the largest is rounding, and its direction is dropped. */
const rankTolerance = 1e-12;

const mostTerms = 1000;

/** Refuses classes, and more terms than a dense solver handles in reasonable time. */
export function checkLinear(task: Task, termCount: number): void {
  if (task !== "regression") {
    throw new InputError("invalid-option", {
      en: en`it predicts numbers, not classes. Use nearest neighbours or a tree.`,
      ja: ja`予測できるのは数値だけで、クラスは予測できません。最近傍法か決定木を使ってください。`,
    });
  }
  if (termCount <= mostTerms) return;
  throw new InputError("too-large", {
    en: en`it would have ${showCount(termCount)} terms, but the limit is
      ${showCount(mostTerms)}. Ignore columns with many categories, or use fewer features
      or a lower degree.`,
    ja: ja`項の数が ${showCount(termCount)} になり、上限の ${showCount(mostTerms)} を超えます。
      カテゴリの多い列を除外するか、特徴量か次数を減らしてください。`,
  });
}

/**
 * Minimises Σ w(y − b₀ − Σ bⱼ termⱼ)² + alpha·Σ bⱼ² over centred terms. Where several b do, it
 * takes the shortest.
 */
export function leastSquares(
  terms: readonly Term[],
  { x, weights }: Sample,
  y: readonly number[],
  alpha: number,
): RowPredictor {
  const intercept = mean(y, weights);
  if (terms.length === 0) return () => intercept;

  // Rotating the rows of [X | y] changes no sum of squares, so its QR triangle can stand for them.
  // Unlike XᵀX, that does not square the condition number, which high degrees cannot afford.
  let rows: number[][] = [];
  for (const [i, row] of x.entries()) {
    const root = Math.sqrt(weights?.[i] ?? 1);
    rows.push([...terms.map((term) => root * term(row)), root * (y[i]! - intercept)]);
    if (rows.length > terms.length + blockRows) {
      rows = new QrDecomposition(rows).upperTriangularMatrix.to2DArray();
    }
  }
  const targets = Matrix.rowVector(rows.map((row) => row.pop()!));

  // With X = U·diag(s)·Vᵀ, b = V·diag(s/(s² + alpha))·Uᵀy.
  const svd = new SingularValueDecomposition(rows, { autoTranspose: true });
  const gains = svd.diagonal.map((s) => (s > rankTolerance * svd.norm2 ? s / (s * s + alpha) : 0));
  const rotated = targets.mmul(svd.leftSingularVectors).mulRowVector(gains);
  const slopes = svd.rightSingularVectors.mmul(rotated.transpose()).to1DArray();
  return (row) => intercept + terms.reduce((total, term, j) => total + slopes[j]! * term(row), 0);
}
