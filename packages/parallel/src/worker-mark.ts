import { InputError } from "@bagwood/core";

// Global, because a user's module may import another copy of this package.
const mark = Symbol.for("bagwood.worker");

/** Records that this thread is one of a pool's workers. */
export function markAsWorker(): void {
  Reflect.set(globalThis, mark, true);
}

/** Stops a program that lists itself in `modules` from starting workers without end. */
export function refuseInWorker(): void {
  if (!(mark in globalThis)) return;
  throw new InputError("invalid-option", {
    en: "A worker cannot start threads of its own. Keep learners in a module that only defines them.",
    ja: "ワーカーの中ではスレッドを起動できません。学習器は、定義だけを含むモジュールに置いてください。",
  });
}
