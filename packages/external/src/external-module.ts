// What a thread imports to rebuild an external learner, which the query of this module's URL describes.
// A bundle emits it as external-module.js, beside its main file.
import { type ExternalLearner, learnerOf } from "./learner-of.ts";

const [program, signature] = JSON.parse(new URL(import.meta.url).searchParams.get("learner")!);

export const learner: ExternalLearner = learnerOf(program, signature);
