import { InputError } from "@bagwood/core";
import { en, ja, option, spell } from "@bagwood/core/internal/messages";
import { expect, test } from "vitest";
import { outcomeOf, resultOf } from "./outcome.ts";

async function afterTravel(value) {
  const part = option("maxDepth", value);
  const error = new InputError("invalid-option", {
    en: en`Try ${part}.`,
    ja: ja`${part} にします。`,
  });
  const outcome = structuredClone(await outcomeOf(Promise.reject(error)));
  return (async () => resultOf(outcome))().catch((arrived) => arrived);
}

test("an error that has travelled can still be spelled for any reader", async () => {
  const { wording } = await afterTravel(3);
  const asFlag = (name, value) => `--${name} ${value}`;
  expect(spell(wording, { option: asFlag })).toBe("Try --maxDepth 3.");
  expect(spell(wording, { language: "ja" })).toBe("maxDepth: 3 にします。");
});

test("an error that shows a function arrives with its message", async () => {
  expect((await afterTravel(() => 3)).message).toBe("Try maxDepth: a function.");
});
