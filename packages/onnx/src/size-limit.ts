import { tooLarge } from "@bagwood/ensemble/internal";

/** The size limit of a Protocol Buffers message, and so of an ONNX file. */
const maxBytes = 2 ** 31 - 1;

export function checkOnnxSize(bytes: number): void {
  if (bytes > maxBytes) throw tooLarge({ en: "An ONNX file", ja: "ONNX ファイル" }, bytes);
}
