import { expect, test } from "vitest";
import * as node from "./node.ts";
import * as portable from "./portable.ts";

const bytesOf = (text) => new TextEncoder().encode(text);

test.each(Object.entries({ node, portable }))(
  "%s gives CRC-32's check value, whole or carried on from any point",
  (_name, { checksum }) => {
    const text = "123456789";
    expect(checksum(bytesOf(text))).toBe(0xcbf43926 | 0);
    for (let cut = 0; cut <= text.length; cut++) {
      const earlier = checksum(bytesOf(text.slice(0, cut)));
      expect(checksum(bytesOf(text.slice(cut)), earlier)).toBe(0xcbf43926 | 0);
    }
  },
);
