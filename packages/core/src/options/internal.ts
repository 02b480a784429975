// For Bagwood's own packages. It may change in any release.

export {
  type Descriptor,
  described,
  describeLike,
  descriptorsIn,
  withDefaults,
} from "./descriptor.ts";
export { checkOptions, checkValue, type Rule, type Rules, rule } from "./options.ts";
export { parseTyped, splitList } from "./parse-typed.ts";
