import { diagnose } from "../src/index.ts";

/** A diagnosis without the other learners, which take most of its time. */
export const diagnoseAlone = (data, options = {}) =>
  diagnose(data, { otherLearners: false, ...options });

export const answer = ({ verdict }) =>
  verdict.code === "improvable" ? verdict.action : verdict.code;

export const remedyOf = ({ remedies }, name) => remedies.find(({ action }) => action === name);

export const throughJson = (value: unknown) => JSON.parse(JSON.stringify(value));
