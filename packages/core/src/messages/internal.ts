// For Bagwood's own packages. It may change in any release.
export { counted, showCount } from "./counts.ts";
export { describeLastValue } from "./describe-last-value.ts";
export { isInputError, warning, wordingOf } from "./errors.ts";
export { countOf } from "./nouns.ts";
export {
  dash,
  type Format,
  formatFor,
  showDate,
  showExact,
  showNumber,
  showPercent,
  showWeight,
} from "./numbers.ts";
export { phrase } from "./phrasebook.ts";
export { type ErrorScale, errorScale, type ScoreScale, scoreScale, showMiss } from "./scales.ts";
export { type ScoreName, scoreNames } from "./score-names.ts";
export { messageOf, show, showList, showTyped } from "./show.ts";
export {
  joined,
  resolveParts,
  type Spelling,
  type SpellOption,
  sentences,
  spell,
  spellingOf,
  spellPart,
} from "./spell.ts";
export { listed, nearest, rowNumber, showRow, suggest, suggestion } from "./suggest.ts";
export {
  column,
  en,
  figure,
  forCode,
  inEnglish,
  ja,
  option,
  type Piece,
  verbatim,
} from "./wording.ts";
