import { defineLearner, InputError, type Learner } from "@bagwood/core";
import type { LearnerFactory } from "@bagwood/core/internal/learners";
import { en, ja, show, wordingOf } from "@bagwood/core/internal/messages";

/** Imports users' modules, and returns the learners that they export, by kind. */
export async function loadLearners(urls: readonly string[]): Promise<Map<string, LearnerFactory>> {
  const learners = new Set((await Promise.all(urls.map(exportedLearners))).flat());
  const kinds = new Map<string, LearnerFactory>();
  for (const learner of learners) {
    if (kinds.has(learner.spec.kind)) {
      throw new InputError("invalid-option", {
        en: en`The modules export two learners named ${show(learner.name)}. Workers find a learner by
          its name, so rename one. A variant made by \`with\` need not be exported.`,
        ja: ja`モジュールに ${show(learner.name)} という名前の学習器が 2 つあります。ワーカーは学習器を名前で
          探すため、一方の名前を変えてください。\`with\` で作った変種はエクスポートする必要がありません。`,
      });
    }
    kinds.set(learner.spec.kind, (options) => learner.with(options));
  }
  return kinds;
}

async function exportedLearners(url: string): Promise<Learner[]> {
  // Without these comments, a bundler would look for the module among the files that it bundled.
  const importing = import(/* @vite-ignore */ /* webpackIgnore: true */ url);
  const exported: object = await importing.catch((cause) => {
    const wording = {
      en: en`A worker could not load ${url}: ${wordingOf(cause)}`,
      ja: ja`ワーカーが ${url} を読み込めません: ${wordingOf(cause)}`,
    };
    throw new InputError("invalid-option", wording, { cause });
  });
  // A plain `{ name, fit }` lets a module do without an installed copy of the library.
  const learners: Learner[] = [...new Set(Object.values(exported))]
    .filter((value) => value?.spec?.kind || (value?.name && typeof value.fit === "function"))
    .map((value) => (value.spec?.kind ? value : defineLearner(value)));
  if (learners.length === 0) {
    const example = "export default defineLearner({ name, fit })";
    throw new InputError("invalid-option", {
      en: en`${url} exports no learner. Write: ${example}.`,
      ja: ja`${url} は学習器をエクスポートしていません。${example} と書いてください。`,
    });
  }
  // The others, such as a forest with chosen options, are rebuilt from the built-in kinds.
  return learners.filter(({ spec }) => spec.kind.startsWith("custom:"));
}
