import { expect, test } from "vitest";
import { read } from "../helpers.ts";

test("an endless stream is refused at the row past 10 million", async () => {
  async function* endless() {
    yield Buffer.from("x\n");
    for (const rows = Buffer.from("1\n".repeat(30_000)); ; ) yield rows;
  }
  await expect(read(endless())).rejects.toThrow("10,000,001 rows, but the limit is 10,000,000");
});
