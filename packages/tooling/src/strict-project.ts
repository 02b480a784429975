import { execa } from "execa";

/** The compiler settings of a careful user, who also checks the packages' own declarations. */
export const strictOptions = {
  target: "es2023",
  module: "nodenext",
  moduleDetection: "force",
  types: ["node"],
  strict: true,
  noUncheckedIndexedAccess: true,
  verbatimModuleSyntax: true,
  checkJs: true,
  skipLibCheck: false,
  skipDefaultLibCheck: true,
  rootDir: "src",
  outDir: "dist",
} as const;

/** Compiles the project in a folder, and returns the compiler's complaints. */
export async function compile(folder: string): Promise<string> {
  const options = { cwd: folder, preferLocal: true, localDir: import.meta.dirname };
  const { all, failed, shortMessage } = await execa({ ...options, all: true, reject: false })`tsc`;
  return failed ? all || shortMessage! : "";
}
