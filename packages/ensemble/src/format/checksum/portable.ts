import crc32 from "crc-32";

/** The CRC-32 of some bytes as a signed integer, carrying on from that of the bytes before them. */
export const checksum: (bytes: Uint8Array, earlier?: number) => number = crc32.buf;
