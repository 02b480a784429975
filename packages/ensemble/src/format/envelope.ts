import { InputError, type Wording } from "@bagwood/core";
import { phrase, show } from "@bagwood/core/internal/messages";
import { checksum } from "#checksum";

// The envelope never changes, so that any release can tell a damaged file from a newer one.
// Its integers are little-endian u32:
//
//   "BAGWOOD\0" | CRC-32 of all that follows | format version | length of the body | body
const magic = new TextEncoder().encode("BAGWOOD\0");
const [checksumAt, versionAt, lengthAt, bodyAt] = [8, 12, 16, 20];

/** The format that this release writes, and the newest that it reads. */
export const formatVersion = 3;

export function seal(body: Uint8Array, version: number = formatVersion): Uint8Array {
  const bytes = new Uint8Array(bodyAt + body.length);
  const view = new DataView(bytes.buffer);
  bytes.set(magic);
  bytes.set(body, bodyAt);
  view.setUint32(versionAt, version, true);
  view.setUint32(lengthAt, body.length, true);
  view.setInt32(checksumAt, checksum(bytes.subarray(versionAt)), true);
  return bytes;
}

/** Returns the body of a file that is whole, unaltered and of a known format. */
export function unseal(bytes: Uint8Array): { version: number; body: Uint8Array } {
  if (!(bytes instanceof Uint8Array)) {
    throw refusal(`load needs a file's bytes as a Uint8Array; got ${show(bytes)}.`);
  }
  if (bytes.length === 0 || bytes.subarray(0, magic.length).some((byte, i) => byte !== magic[i])) {
    throw refusal(phrase("notModel"));
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const expected = bodyAt + (bytes.length < bodyAt ? 1 : view.getUint32(lengthAt, true));
  if (bytes.length < expected) {
    throw refusal(phrase("truncatedModel", bytes.length));
  }
  if (view.getInt32(checksumAt, true) !== checksum(bytes.subarray(versionAt))) {
    throw refusal(phrase("alteredModel"));
  }
  const version = view.getUint32(versionAt, true);
  if (version > formatVersion) {
    throw refusal(phrase("newerModel", version, formatVersion));
  }
  return { version, body: bytes.subarray(bodyAt) };
}

export function refusal(message: string | Wording, cause?: unknown): InputError {
  return new InputError("invalid-model", message, { cause });
}
