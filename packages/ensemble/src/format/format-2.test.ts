import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { behaviourOf } from "../../test/behaviour.ts";
import { load, save } from "../index.ts";
import { load as loadPlain } from "../predict.ts";

// These files are never rewritten: each release must open them, and do what the fitted models did.
// Between them they hold every kind of term and link, and every field of the format.
test.each(["forest", "votes", "blend", "boosted", "softmax", "clip", "logistic"])(
  "the format 2 file %s opens whole",
  (name) => {
    const fixture = (extension) =>
      readFileSync(new URL(`../../test/fixtures/format-2-${name}.${extension}`, import.meta.url));
    const { input, ...recorded } = JSON.parse(fixture("json"));
    const bytes = fixture("bagwood");
    for (const model of [load(bytes), loadPlain(bytes), load(save(load(bytes)))]) {
      expect(behaviourOf(model, input)).toMatchObject(recorded);
    }
  },
);
