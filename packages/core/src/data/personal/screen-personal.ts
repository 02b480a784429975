import { showCount } from "../../messages/counts.ts";
import { type Warning, warning } from "../../messages/errors.ts";
import { column, en, ja, option, type Wording } from "../../messages/wording.ts";
import type { Column } from "../table.ts";
import { detectPersonalColumn, type PersonalKind } from "./detect-personal.ts";
import { findPersonGroups, type PersonalColumn, type PersonGroups } from "./person-groups.ts";

/** What becomes of the columns that identify people. */
export interface PersonalScreening {
  /** Those that must not become features. */
  readonly excludedNames: ReadonlySet<string>;
  /** Those that the caller listed in `keep`. */
  readonly keptNames: ReadonlySet<string>;
  /** Each row's person, if the excluded columns repeat and the caller gave no groups. */
  readonly groups: Int32Array | null;
  /** One for each excluded column, unless it is ignored and does not affect validation. None quotes a cell. */
  readonly warnings: readonly Warning[];
}

const kindLabels: Record<PersonalKind, Wording> = {
  name: { en: "people's names", ja: "人名" },
  "name-part": { en: "people's names", ja: "人名" },
  "user-name": { en: "user names", ja: "ユーザー名" },
  "person-id": { en: "identifiers of people", ja: "個人の識別子" },
  email: { en: "e-mail addresses", ja: "メールアドレス" },
  phone: { en: "phone numbers", ja: "電話番号" },
  "national-id": { en: "identity numbers", ja: "個人の識別番号" },
  account: { en: "card or account numbers", ja: "カード番号や口座番号" },
  address: { en: "street addresses", ja: "住所" },
  network: { en: "network addresses", ja: "ネットワークアドレス" },
};

interface ScreeningOptions {
  readonly keep: ReadonlySet<string>;
  readonly ignore: ReadonlySet<string>;
  readonly hasGroups: boolean;
}

/**
 * Finds the candidates that identify people. Excluding or ignoring one that repeats would leave a
 * person's rows on both sides of a validation split, so its values become the groups.
 */
export function screenPersonalColumns(
  candidates: readonly Column[],
  { keep, ignore, hasGroups }: ScreeningOptions,
): PersonalScreening {
  const personalColumns = candidates.flatMap((candidate): PersonalColumn[] => {
    const kind = detectPersonalColumn(candidate);
    return kind ? [{ column: candidate, kind }] : [];
  });
  const names = personalColumns.map((personal) => personal.column.name);
  const excluded = personalColumns.filter((personal) => !keep.has(personal.column.name));
  const rowCount = excluded[0]?.column.values.length ?? 0;
  const groups = hasGroups ? undefined : findPersonGroups(excluded, rowCount);
  return {
    excludedNames: new Set(names.filter((name) => !keep.has(name))),
    keptNames: new Set(names.filter((name) => keep.has(name))),
    groups: groups?.codes ?? null,
    warnings: excluded.flatMap((personal) => {
      const grouping = !hasGroups && describeGrouping(personal.column, groups);
      if (!ignore.has(personal.column.name)) return [createExclusionWarning(personal, grouping)];
      return grouping ? [createIgnoredColumnWarning(personal, grouping)] : [];
    }),
  };
}

function createIgnoredColumnWarning(personal: PersonalColumn, grouping: Wording): Warning {
  const { name } = personal.column;
  const label = kindLabels[personal.kind];
  const message = {
    en: en`The ignored column ${column(name)} looks like personal data (${label}).${grouping}`,
    ja: ja`除外した列 ${column(name)} は個人情報（${label}）に見えます。${grouping}`,
  };
  return warning("identifier", message, { column: name });
}

function createExclusionWarning(personal: PersonalColumn, grouping: Wording | false): Warning {
  const { name } = personal.column;
  const label = kindLabels[personal.kind];
  const keep = option("keep", [name]);
  const message = {
    en: en`Left out ${column(name)}, which looks like personal data (${label}).${grouping} To use it,
      and store its values in the model, pass ${keep}.`,
    ja: ja`${column(name)} は個人情報（${label}）に見えるため除きました。${grouping}
      値をモデルに保存してでも使うには ${keep} を指定してください。`,
  };
  return warning("identifier", message, { column: name });
}

function describeGrouping(
  { name, values }: Column,
  groups: PersonGroups | undefined,
): Wording | false {
  if (groups) {
    const count = showCount(groups.groupCount);
    return (
      groups.columnNames[0] === name && {
        en: en` Rows of one person are resampled and held out together, in ${count} groups.`,
        ja: ja`同じ人の行は、${count} 個のグループとしてまとめて再標本化と検証に使います。`,
      }
    );
  }
  const present = values.filter((value) => !Number.isNaN(value));
  const groupsOption = option("groups", name);
  return (
    new Set(present).size < present.length && {
      en: en` Its values are too few to group rows by, so the error is that of known people. For new
        people, pass ${groupsOption}.`,
      ja: ja`値の種類が少なく行をグループ化していないため、誤差は既知の人についてのものです。
        新しい人での誤差を測るには ${groupsOption} を指定してください。`,
    }
  );
}
