import { inspect } from "node:util";
import { expect, test } from "vitest";
import { cluster } from "./cluster.ts";
import { parseAddress } from "./server-address.ts";

test.each([
  "localhost:6379",
  "http://:sesame@localhost",
  "redis://user:open/sesame@localhost",
  "redis://user:12/sesame@localhost",
  "redis://user:12#sesame@localhost",
  "redis://:100%sesame@localhost",
  { password: "sesame" },
  undefined,
])("the address %j is refused without being shown", (url) => {
  let printed = "";
  try {
    cluster({ url });
  } catch (error) {
    printed = inspect(error);
  }
  expect(printed).toContain("the Redis URL must look like");
  expect(printed).not.toContain("sesame");
});

test("neither the label nor a server's echo holds the password", () => {
  const { label, explain } = parseAddress("test", "rediss://me:open%2Fsesame@localhost:6380/2");
  expect(label).toBe("rediss://localhost:6380");
  expect(explain(new Error("unknown command: AUTH open/sesame"))).toBe("unknown command: AUTH ***");
});
