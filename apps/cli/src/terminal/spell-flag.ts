import { showTyped } from "@bagwood/core/internal/messages";
import { asFlag } from "@bagwood/read";
import { flagName } from "../definitions/flag.ts";

/** Writes an option as the flag that sets it, and a value so that it can be typed back. */
export function spellFlag(option: string, value?: unknown): string {
  if (value === undefined) return flagName(option);
  if (typeof value === "string" || typeof value === "boolean") return asFlag(option, value);
  if (!Array.isArray(value)) return asFlag(option, showTyped(value));
  return asFlag(option, value.map((item) => String(item).replaceAll(",", "\\,")).join(","));
}
