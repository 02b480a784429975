import { expect, test } from "vitest";
import { learnerCatalog } from "./catalog.ts";

test.for(Object.entries(learnerCatalog))(
  "the descriptor of %s creates a learner of that kind, and lists exactly its options",
  ([name, { create, options }]) => {
    const learner = create({});
    expect(learner.spec.kind).toBe(name);
    expect(Object.keys(options).toSorted()).toEqual(learner.optionNames.toSorted());
  },
);
