import { readFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { root } from "./workspace.ts";

/** A complete program that the documentation shows. */
export interface Sample {
  /** The file and line where it starts. */
  readonly place: string;
  readonly language: "ts" | "js";
  readonly code: string;
}

const fencedBlock = /^( *)```(ts|typescript|js|javascript)\b.*\n([\s\S]*?)^\1```$/gm;
/** VitePress's way to show a file, where `@` is the site's folder. */
const includedFile = /^<<< +(\S+?\.m?[jt]s)\b/gm;
const docCommentMargin = /^ *\* ?/gm;

/** Finds the samples in a Markdown file, or in the doc comments of a source file. */
export function samplesIn(
  file: string,
  content: string = readFileSync(join(root, file), "utf8"),
): Sample[] {
  const text = extname(file) === ".md" ? content : content.replace(docCommentMargin, "");
  const place = (index: number): string => `${file}:${text.slice(0, index).split("\n").length}`;
  const blocks = Array.from(
    text.matchAll(fencedBlock),
    (match): Sample => ({
      place: place(match.index),
      language: match[2]!.startsWith("t") ? "ts" : "js",
      code: match[3]!,
    }),
  );
  const included = Array.from(text.matchAll(includedFile), (match): Sample => {
    const path = match[1]!;
    const target = path.startsWith("@")
      ? join("apps/docs", path.slice(1))
      : join(dirname(file), path);
    return {
      place: place(match.index),
      language: path.endsWith(".ts") ? "ts" : "js",
      code: readFileSync(join(root, target), "utf8"),
    };
  });
  return [...blocks, ...included];
}
