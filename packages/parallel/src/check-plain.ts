import { InputError, type Job } from "@bagwood/core";
import { en, ja, messageOf } from "@bagwood/core/internal/messages";

/** Refuses a job that could not be sent, before anything counts its datasets as sent. */
export function checkPlain({ learner }: Job): void {
  try {
    structuredClone(learner);
  } catch (cause) {
    const wording = {
      en: en`A learner's options must be plain data to reach a worker: ${messageOf(cause)}`,
      ja: ja`ワーカーに送る学習器のオプションは、単純なデータである必要があります: ${messageOf(cause)}`,
    };
    throw new InputError("invalid-option", wording, { cause });
  }
}
