import { InputError, type Wording } from "@bagwood/core";
import { en, ja } from "@bagwood/core/internal/messages";

const unpack: Wording = { en: "Unpack it first.", ja: "先に展開してください。" };
const saveAgain: Wording = {
  en: "Bagwood reads tables saved as CSV, xlsx, Parquet or JSON.",
  ja: "Bagwood が読めるのは、CSV、xlsx、Parquet、JSON で保存した表です。",
};

/** Better names, by usual ending, for files that are often taken for tables. */
const names: Readonly<Record<string, Wording>> = {
  bagwood: { en: "a Bagwood model, not a table", ja: "表ではなく Bagwood のモデル" },
  pdf: { en: "a PDF document", ja: "PDF 文書" },
  arrow: { en: "a Feather (Arrow) file", ja: "Feather（Arrow）形式" },
  cfb: {
    en: "an .xls or password-protected workbook",
    ja: "旧形式（.xls）か、パスワードで保護されたブック",
  },
};

const cures: Readonly<Record<string, Wording>> = {
  bagwood: {
    en: "Give a file of data in its place.",
    ja: "代わりにデータのファイルを指定してください。",
  },
  cfb: {
    en: "Save it as plain .xlsx or CSV.",
    ja: "保護のない .xlsx か CSV で保存し直してください。",
  },
};

const archives = new Set(["gz", "xz", "bz2", "zst", "lz4", "lz", "Z", "7z", "rar", "tar", "zip"]);

/** Marks that the library does not know, or that can be followed by plain text. */
const marks = { "BAGWOOD\0": "bagwood", "%PDF-": "pdf", FEA1: "arrow", "\xd0\xcf\x11\xe0": "cfb" };

/** Refuses a file of some other known kind, by name. `start` is its first bytes as text. */
export async function refuseOtherFile(bytes: Uint8Array, start: string): Promise<void> {
  // Text is never put to the library, which would take a first column called BMI for a bitmap.
  const isBinary = bytes.some((byte) => byte < 9);
  const marked = Object.entries(marks).find(([mark]) => start.startsWith(mark))?.[1];
  if (marked && (isBinary || marked === "pdf" || marked === "cfb")) throw otherFile(marked);
  if (!isBinary) return;
  const { fileTypeFromBuffer } = await import("file-type/core");
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (type && type.ext !== "xlsx") throw otherFile(type.ext, type.mime);
}

function otherFile(ending: string, mime = ""): InputError {
  const isArchive = archives.has(ending);
  const what =
    names[ending] ??
    (isArchive
      ? { en: `packed as ${ending}`, ja: `圧縮形式（${ending}）` }
      : { en: `of the kind ${ending.toUpperCase()} (${mime})`, ja: `別の形式（${mime}）` });
  const cure = cures[ending] ?? (isArchive ? unpack : saveAgain);
  return new InputError("invalid-file", {
    en: en`The file is ${what}. ${cure}`,
    ja: ja`このファイルは${what}です。${cure}`,
  });
}
