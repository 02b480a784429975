import { createKernel, type Kernel, withMemory } from "./kernel.ts";

/** A kernel's memory never shrinks, so one that has grown past this is let go. */
const mostKeptBytes = 2 ** 24;

let spare: Kernel | undefined;

/** Lends a kernel that holds no dataset, for work that leaves nothing in it. */
export function withSpareKernel<Result>(work: (kernel: Kernel) => Result): Result {
  const kernel = spare ?? createKernel();
  spare = undefined;
  const result = withMemory(kernel, () => work(kernel));
  if (kernel.memory.buffer.byteLength <= mostKeptBytes) spare = kernel;
  return result;
}
