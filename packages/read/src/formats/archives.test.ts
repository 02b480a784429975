import { gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { fixture, inPieces, read } from "../../test/helpers.ts";

const members = ["x,y\n1,2\n", "", "3,", "4\n5,6\n"].map((text) => gzipSync(text));

test("every member of a gzip file is read, whatever the runtime and the chunk size", async ({
  onTestFinished,
}) => {
  // In browsers and on Node 26, DecompressionStream rejects the second member.
  vi.stubGlobal("DecompressionStream", undefined);
  onTestFinished(() => vi.unstubAllGlobals());
  const bytes = Buffer.concat([...members, Buffer.alloc(600)]);
  for (const size of [1, 7, members[0].length, bytes.length]) {
    expect((await read(inPieces(bytes, size))).cells).toEqual({ x: [1, 3, 5], y: [2, 4, 6] });
  }
});

test("a truncated or corrupt last member is an error", async () => {
  const bytes = Buffer.concat(members);
  await expect(read(bytes.subarray(0, -3))).rejects.toThrow("unexpected end of file");
  bytes[bytes.length - 6] ^= 1;
  await expect(read(bytes)).rejects.toThrow("incorrect data check");
});

test.each([0.01, 0.3, 0.9, 0.999])(
  "a workbook cut at %f of its length is truncated",
  async (fraction) => {
    const bytes = fixture("openpyxl-report.xlsx");
    const truncated = bytes.subarray(0, fraction * bytes.length);
    await expect(read(truncated)).rejects.toThrow("The workbook is truncated");
  },
);

test("a workbook with overwritten bytes is damaged", async () => {
  const bytes = fixture("openpyxl-report.xlsx");
  const start = bytes.indexOf("xl/workbook.xml") + 20;
  await expect(read(bytes.fill(255, start, start + 100))).rejects.toThrow("workbook is damaged");
});
