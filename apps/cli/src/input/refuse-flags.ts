import { InputError, type Wording } from "@bagwood/core";
import { en, ja } from "@bagwood/core/internal/messages";
import { asFlag } from "@bagwood/read";
import { type Flags, flagName } from "../definitions/flag.ts";

/** Refuses any of `flags`, in groups or by name, that was given: it would be ignored in silence. */
export function refuseFlags<Given extends object>(
  flags: Flags | readonly (Flags | (keyof Given & string))[],
  values: Given,
  reason: Wording,
): void {
  const names = [flags].flat().flatMap((one) => (typeof one === "string" ? one : Object.keys(one)));
  const option = names.find((name) => Object.hasOwn(values, name));
  if (option === undefined) return;
  // Only a flag that begins with --no- gives false.
  const flag = asFlag(option, Reflect.get(values, option) !== false);
  throw new InputError("invalid-option", {
    en: en`${flag} does not apply, because ${reason}. Leave it out.`,
    ja: ja`${reason}ため、${flag} は使えません。外してください。`,
  });
}

/** Refuses a flag that was given without the one that it `needs`, if the command has that one. */
export function refuseUnaccompanied(flags: Flags, values: object): void {
  for (const [option, { needs }] of Object.entries(flags)) {
    if (!(option in values && needs && needs in flags) || needs in values) continue;
    const [given, missing] = [flagName(option), flagName(needs)];
    throw new InputError("invalid-option", {
      en: `${given} works only with ${missing}. Add that, or leave ${given} out.`,
      ja: `${given} には ${missing} が必要です。${missing} を指定するか、${given} を外してください。`,
    });
  }
}
