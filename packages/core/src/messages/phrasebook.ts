// All that loading a model and predicting can say to a person. A server's bundle holds this file
// and not its Japanese twin, so a phrase's Japanese is looked up only when something spells it.
import { column, en, forCode, option, type Piece, type Wording } from "./wording.ts";

const copyAgain = "Copy it again as a binary file, or save the model again.";

const englishPhrases = {
  rowNumber: (index: number) => en`row ${index + 1}${forCode(` (index ${index})`)}`,
  andMore: (shown: string, more: number) => en`${shown} and ${more} more`,
  noChoices: () => "There are none to choose from.",
  chooseFrom: (choices: Piece) => en`Choose from ${choices}.`,
  didYouMean: (name: string) => en`Did you mean ${name}?`,

  boolean: () => "true or false",
  text: () => "text",
  number: () => "a number",
  atLeast: (least: number) => `a number of at least ${least}`,
  probability: () => "a number between 0 and 1",
  fraction: () =>
    en`${forCode("{ fraction } with a fraction above 0 and at most 1", "a share such as 50%")}`,
  wholeNumber: (least: number, most?: number) =>
    `a whole number ${most === undefined ? `of at least ${least}` : `from ${least} to ${most}`}`,
  oneOf: (choices: Piece) => en`one of ${choices}`,
  either: (first: Piece, second: Piece) => en`${first}, or ${second}`,
  listOf: (item: Piece) => en`${forCode("an array", "a list")} in which each item is ${item}`,
  wrongOption: (caller: string, name: string, expected: Piece, got: Piece) =>
    en`${forCode(`${caller}: `)}${option(name)} must be ${expected}; got ${got}.`,
  unknownOption: (caller: string, name: string, advice: Piece) =>
    en`${caller} has no option ${name}. ${advice}`,

  unknownColumn: (name: string, advice: Piece) => en`There is no column ${column(name)}. ${advice}`,
  infiniteCell: (name: string, cell: string, row: Piece) =>
    en`Column ${column(name)} holds ${cell} in ${row}. Replace it with a finite number, or make it
      missing.`,
  finiteNumber: () => "a finite number",
  date: () => en`${forCode("a Date or ISO text", "a date")} ("2024-03-31")`,
  localTimestamp: () => 'ISO text with its UTC offset ("2024-03-31T09:00+02:00")',
  category: (example: string) => `a category such as ${example}`,
  wrongCell: (name: string, expected: Piece, row: Piece, cell: string) =>
    en`Column ${column(name)} needs ${expected}, but ${row} holds ${cell}. Convert it, or
      ${forCode("use null", "leave it empty")} if it is missing.`,
  unseenCategory: (name: string, cell: string) =>
    en`Column ${column(name)} holds ${cell}, which was not seen in training and is treated as missing.`,

  notNumbers: () =>
    "Intervals and quantiles are for numbers, but this model predicts classes. Use probabilities.",
  notClasses: () =>
    "Prediction sets are for classes, but this model predicts numbers. Use intervals.",
  notTwoClasses: (target: string, count: number) =>
    en`A threshold decides between two classes, but ${column(target)}
      ${count === 0 ? "is a number" : `has ${count}`}.`,
  nothingLeftOut: () =>
    en`How sure a prediction is comes from left-out rows, and this model has none on record. Train
      a model that scores itself, such as a forest with out-of-bag scoring on.`,
  levelTooHigh: (highest: number, level: number) =>
    `This model's left-out rows allow a level of at most ${highest}; got ${level}. Ask for a lower one.`,

  drift: (name: string, change: Piece) =>
    en`Column ${column(name)} is unlike the training rows: ${change}. Check it, or train again on
      rows like these.`,
  driftMissing: (now: number, before: number) =>
    `it is missing in ${now}% of rows, against ${before}% in training`,
  driftUnknown: (now: number, before: number) =>
    `it is missing or a new category in ${now}% of rows, against ${before}% in training`,
  driftWild: (share: number, example: string) =>
    `${share}% of its values, such as ${example}, are far outside the range that was seen`,
  driftMoved: (share: number) => `at least ${share}% of its values would have to change to match`,

  unseenEntities: (name: string, count: number, rowCount: number) =>
    en`Column ${column(name)} holds a value not seen in training in ${count} of ${rowCount} rows. The
      validation error and prediction intervals or sets do not apply to those. For ones that do,
      train with ${option("groups", name)}.`,
  laterTimes: (name: string, count: number, rowCount: number) =>
    en`Column ${column(name)} is later than all training rows in ${count} of ${rowCount} rows.
      Validation ignored time, so its error and prediction intervals or sets do not apply to those.
      For ones that do, train with ${option("time", name)}.`,

  notModel: () =>
    en`This is not a Bagwood model file. Use one made by ${forCode("save or by ")}bagwood train.`,
  truncatedModel: (length: number) =>
    `The model file is truncated: it ends after ${length} bytes. ${copyAgain}`,
  alteredModel: () => `The model file has been altered: its checksum does not match. ${copyAgain}`,
  newerModel: (found: number, newest: number) =>
    `The model file has format ${found}, which is newer than this release reads (${newest}). Upgrade Bagwood.`,
  invalidModel: (fault: string) => `The model file is invalid: ${fault}. Save the model again.`,
};

type Phrases = typeof englishPhrases;

/** The same phrases in another language. */
export type Phrasebook = {
  readonly [Name in keyof Phrases]: (...facts: Parameters<Phrases[Name]>) => Wording["en"];
};

/** Says a phrase. Its facts must be plain data. */
export function phrase<Name extends keyof Phrases>(
  name: Name,
  ...facts: Parameters<Phrases[Name]>
): Wording {
  const book: Phrasebook = englishPhrases;
  return { en: book[name](...facts), ja: [{ phrase: name, facts }] };
}
