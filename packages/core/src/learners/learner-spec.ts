/** A learner as plain data, from which a worker rebuilds it. */
export interface LearnerSpec {
  /** The name under which a worker looks the learner up, such as `"boosting"`. */
  readonly kind: string;
  /** Its options. One that is absent has its default. */
  readonly options: object;
  /** The learner that an ensemble is made of. */
  readonly base?: LearnerSpec;
  /** The learners that a blend is made of. */
  readonly parts?: readonly LearnerSpec[];
}

/** Every kind that a worker must know to rebuild this learner. */
export function kindsIn({ kind, base, parts = [] }: LearnerSpec): string[] {
  return [kind, ...(base ? [base] : parts).flatMap(kindsIn)];
}

/** The kind of a learner in another language. Another text of its file is another kind. */
export function externalKind(file: string, hash: string): string {
  return `custom:${file} (${hash})`;
}

/** Whether {@link externalKind} made this kind. */
export function isExternalKind(kind: string): boolean {
  return /^custom:.* \([0-9a-f]{16}\)$/s.test(kind);
}
