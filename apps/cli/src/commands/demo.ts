import { InputError } from "@bagwood/core";
import { en, ja, show, suggestion } from "@bagwood/core/internal/messages";
import { paragraph, section } from "@bagwood/report/internal/text";
import { topics } from "../definitions/study-commands.ts";
import { breimanDemo, idealAggregateDemo, overviewDemo } from "../demos/comparisons.ts";
import { type Demo, type Topic, titleOf } from "../demos/demo.ts";
import { correlationDemo, decompositionDemo, outOfBagDemo } from "../demos/laws.ts";
import { baggingDemo, boostingDemo, moreDataDemo } from "../demos/sweeps.ts";
import { votingDemo } from "../demos/voting.ts";
import { localOptions } from "../input/run-options.ts";
import type { Run } from "../session.ts";

const demos: Record<Topic, Demo> = {
  bagging: baggingDemo,
  decomposition: decompositionDemo,
  "ideal-aggregate": idealAggregateDemo,
  correlation: correlationDemo,
  "out-of-bag": outOfBagDemo,
  voting: votingDemo,
  "more-data": moreDataDemo,
  breiman: breimanDemo,
  boosting: boostingDemo,
};

export const run: Run<"demo"> = async ([name], flags, session) => {
  const options = localOptions(flags, session);
  if (name === undefined) {
    const { json, body } = await overviewDemo(options);
    return { json, document: { body } };
  }
  const names = Object.keys(topics);
  if (!names.includes(name)) {
    throw new InputError("invalid-option", {
      en: en`There is no topic ${show(name)}. ${suggestion(name, names)}`,
      ja: ja`${show(name)} というトピックはありません。${suggestion(name, names)}`,
    });
  }
  const { json, body } = await demos[name as Topic](options);
  const next = names[names.indexOf(name) + 1];
  const onward = !!next && paragraph([{ en: "Next: ", ja: "次は：" }, `bagwood demo ${next}`]);
  const document = { body: section(titleOf(name as Topic), body, onward) };
  return { json: { topic: name, ...json }, document };
};
