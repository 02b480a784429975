import { InputError } from "@bagwood/core";
import { en, ja, messageOf, show } from "@bagwood/core/internal/messages";

/** The end-of-central-directory record takes 22 bytes, plus a comment of at most 65,535. */
const trailerLength = 22;
const maxTrailerLength = trailerLength + 65_535;
const trailerSignature = "PK\x05\x06";

/** A zip entry header (local or central) whose file name belongs to a workbook. */
const workbookEntry = /PK.{28}(?:.{16})?xl\//s;
/** The entries that precede `xl/` in any Office Open XML file. */
const officeEntry = /^PK.{28}(\[Content_Types\]\.xml|_rels\/|docProps\/)/s;

/**
 * Throws if `bytes`, a zip archive that the workbook parser rejected with `cause`, is truncated or
 * is a corrupt workbook.
 */
export function checkZipIntegrity(bytes: Uint8Array, cause: unknown): void {
  const decoder = new TextDecoder("latin1");
  const head = decoder.decode(bytes.subarray(0, maxTrailerLength));
  const tail = decoder.decode(bytes.subarray(-maxTrailerLength));
  if (!tail.slice(0, trailerSignature.length - trailerLength).includes(trailerSignature)) {
    const fileType =
      workbookEntry.test(head) || officeEntry.test(head)
        ? { en: "workbook", ja: "ブック" }
        : { en: "workbook or archive", ja: "ブックまたはアーカイブ" };
    const wording = {
      en: en`The ${fileType} is truncated: the end of the file is missing. Download or save it again,
        and check that it was saved in full.`,
      ja: ja`${fileType}が途中で切れており、ファイルの末尾がありません。ダウンロードか保存をやり直し、
        最後まで保存されているか確かめてください。`,
    };
    throw new InputError("invalid-file", wording, { cause });
  }
  if (!/xl\/workbook\.xml/.test(tail) && !/xl\/workbook\.xml/.test(head)) return;
  // An archive that stores a workbook without compression contains its entry names too.
  if (/^PK.{28}[^\0]{0,255}?\.xlsx/s.test(head)) return;
  const reason = show(messageOf(cause));
  const wording = {
    en: en`The workbook is damaged (${reason}). Download it again, or save the table again as .xlsx or CSV.`,
    ja: ja`ブックが壊れています（${reason}）。ダウンロードし直すか、表を .xlsx か CSV で保存し直してください。`,
  };
  throw new InputError("invalid-file", wording, { cause });
}
