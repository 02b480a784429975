import * as say from "@bagwood/core/internal/messages";
import { en, ja } from "@bagwood/core/internal/messages";
import type { Change, Diagnosis, Remedy } from "@bagwood/diagnosis";
import * as doc from "../document.ts";
import { actionNames, labels, named, termNames } from "../names.ts";
import { paleBars } from "./explanations.ts";
import { asOptions } from "./summary.ts";

/** Writes the command that trains a changed model. Only the command line knows one. */
export type CommandOf = (change: Change) => string | null;

const gainName = { en: "gain", ja: "減少量" };
const helpsName = { en: "helps", ja: "効果あり" };
const bracketed = ["(", labels.forecast, ")"];
// Only squared loss calls its bias "bias²".
const loweredNames = { ...termNames("brier"), both: { en: "both", ja: "両方" } };

/** The options that apply a remedy to the model's own learner and table. */
function optionsOf({ learner, options, ignore = [], calendar = [] }: Remedy): say.Piece {
  const columns = Object.entries({ ignore, calendar }).filter(([, names]) => names.length > 0);
  return !learner && asOptions({ ...options, ...Object.fromEntries(columns) });
}

/** The same in the width of a table's cell. */
function howTo(remedy: Remedy): say.Piece {
  const { action, rowCount, ignore, calendar } = remedy;
  const rows = rowCount && say.countOf(rowCount, "row");
  if (rows) return { en: en`${rows} in all`, ja: ja`計 ${rows}` };
  if (action === "other-setting") return remedy.wording.title;
  const isOfColumns = action === "drop-columns" || action === "calendar-parts";
  return isOfColumns ? say.countOf(ignore.length + calendar.length, "column") : optionsOf(remedy);
}

/** Each remedy's gain as a percentage of the model's error, which reads the same in any unit. */
function gainsFigure({ remedies, error, loss }: Diagnosis): doc.FigureSpec {
  const bars = remedies.map(({ action, gain, options }) => ({
    ...gain,
    label: action === "other-setting" ? named(Object.keys(options)[0]!) : actionNames[action],
  }));
  const [score, size] = [say.scoreNames[loss], error.value / 100];
  const name = { en: en`fall in ${score} (%)`, ja: ja`${score}の減少率（%）` };
  const format = (gain: number): string => `${say.showNumber(gain / size, 2)}%`;
  return ["ranking", { bars, name, format, size }];
}

/** The remedies' gains side by side, and on a page each with what to expect and how to apply it. */
export function remediesSection(
  diagnosis: Diagnosis,
  { name, format }: say.ScoreScale,
  { areOverridden, commandOf }: { areOverridden: boolean; commandOf?: CommandOf },
): doc.Content {
  const { remedies, error, loss } = diagnosis;
  if (remedies.length === 0) return null;
  const gains = doc.table(remedies, [
    ["", ({ action }) => ({ en: action, ja: actionNames[action].ja })],
    ["", howTo],
    [termNames(loss).error, (remedy) => doc.measure(remedy.error, format), { spare: true }],
    [gainName, ({ gain }) => doc.measure(gain, format)],
    [{ en: "lowers", ja: "下がる項" }, ({ lowers }) => lowers && loweredNames[lowers]],
    // A terminal has no colours, so a badge that is only a caveat goes in brackets.
    ["", ({ helps, forecast }) => say.joined([helps && helpsName, forecast && bracketed], " ")],
  ]);
  const most = Math.max(5, remedies.filter(({ helps }) => helps).length);
  const cards = remedies.map((remedy) => {
    const { title, outcome } = remedy.wording ?? remedy;
    const [praise, caveat] = [remedy.helps && helpsName, remedy.forecast && labels.forecast];
    return { title, praise, caveat, text: [outcome, " ", optionsOf(remedy)] };
  });
  const commands = remedies
    .filter(({ helps, rowCount }) => helps && !rowCount)
    .flatMap((remedy) => commandOf?.(remedy) ?? []);
  // The next section gives the recommended model's command.
  const hasOthers = commands.some((command) => command !== commandOf?.(diagnosis.recommended));
  const overridden = {
    en: "The verdict above comes first: until it is dealt with, these figures mean little.",
    ja: "まず上の判定に対処してください。それまでは、以下の数値はあまり参考になりません。",
  };
  return doc.section(
    { en: "What would lower the error?", ja: "誤差を下げるには" },
    doc.lead({
      en: en`Remedies, each taken alone: ${name}`,
      ja: ja`改善策（それぞれ単独で行った場合の${name}）`,
    }),
    areOverridden && doc.detail(overridden),
    error.value > 0 && [
      doc.detail(doc.picture(gainsFigure(diagnosis)), { ...gains, most }),
      doc.note(
        { en: "The gains do not add up.", ja: "効果を足し合わせることはできません。" },
        paleBars,
      ),
    ],
    { kind: "cards", cards },
    hasOthers && [
      {
        en: "To train those that help:",
        ja: "効果のある改善策で学習するコマンド：",
      },
      { kind: "lines", lines: commands },
    ],
  );
}

/** The best model found, if it is not the one that was diagnosed. */
export function recommendedSection(diagnosis: Diagnosis, commandOf?: CommandOf): doc.Content {
  // A diagnosis that the first release saved as JSON recommends nothing.
  if (!diagnosis.recommended?.actions.length) return null;
  const { recommended, loss, data, error } = diagnosis;
  const { name, write, range } = say.errorScale(loss, data.targetColumn);
  const actions = recommended.actions.map((action) => actionNames[action]);
  const steps = say.joined(actions, { en: " + ", ja: "＋" });
  const [from, to] = [write(error.value), range(recommended.error)];
  const command = commandOf?.(recommended);
  const doubt = !(recommended.gain.low > 0) && {
    en: ", though the gain could be luck",
    ja: "ただし、この差は偶然かもしれません。",
  };
  const text = {
    en: en`The best model found: ${steps}. Its ${name} is ${to}, against ${from}${doubt}.`,
    ja: ja`見つかった最良のモデル：${steps}。${name}は ${to}で、元のモデルは ${from} です。${doubt}`,
  };
  const lines: doc.Content = !!command && { kind: "lines", lines: [command] };
  return doc.section(
    { en: "Which model should you use?", ja: "どのモデルを使うべきか" },
    doc.lead(text),
    lines,
  );
}

/** Every setting that was measured. */
export function trialsSection({ trials, error }: Diagnosis, scale: say.ScoreScale): doc.Content {
  const { name, format } = scale;
  // More trees are forecast rather than tried, and stand among the remedies.
  const tried = trials.filter(({ action }) => action !== "more-trees");
  if (tried.length === 0) return null;
  return doc.appendix(
    { en: "Settings tried", ja: "試した設定" },
    doc.table(tried, [
      [{ en: "setting", ja: "設定" }, ({ options }) => asOptions(options)],
      [name, (trial) => doc.measure(trial.error.value, format)],
      [gainName, ({ gain }) => doc.measure(gain, format)],
    ]),
    doc.note({
      en: en`The model itself has ${format(error.value)}. The lowest of many errors flatters, so
          the remedies above are scored on rows that had no say in the choice.`,
      ja: ja`元のモデルは ${format(error.value)} です。多くの候補の中の最小値は良く見えすぎるため、
          上の改善策は、選択に使っていない行で評価しています。`,
    }),
  );
}
