import type { DatasetOptions } from "@bagwood/read";

/** Options that list columns. */
const shared = ["ignore", "keep", "categorical", "calendar", "predicted"] as const;

/** Options that name one column. */
const single = ["time", "groups", "weights"] as const;

export const roleNames = [...shared, ...single];

export type Role = (typeof roleNames)[number];

/** By column. A column that has none is treated as the library sees fit. */
export type Roles = ReadonlyMap<string, readonly Role[]>;

/** What one column can be: a time still orders the rows if it is no feature. */
export const roleSets: readonly (readonly Role[])[] = [
  ...roleNames.map((role) => [role]),
  ["time", "calendar"],
  ["time", "ignore"],
];

/** Gives a column its roles, and takes from any other column those that only one can have. */
export function withRoles(roles: Roles, column: string, given: readonly Role[]): Roles {
  const isTaken = (role: Role): boolean => given.includes(role) && single.some((s) => s === role);
  const left = [...roles].map(([name, held]) => [name, held.filter((r) => !isTaken(r))] as const);
  return new Map([...left, [column, given]]);
}

/** Gives a column one more role, in place of those that cannot stand beside it. */
export function withRole(roles: Roles, column: string, role: Role): Roles {
  const wanted = [role, ...(roles.get(column) ?? [])];
  const fitting = roleSets.findLast(
    (set) => set.includes(role) && set.every((one) => wanted.includes(one)),
  );
  return withRoles(roles, column, fitting!);
}

interface Columns {
  readonly roles: Roles;
  readonly target: string;
}

/** The columns that have a role. The target has no other. */
export function holdersOf(role: Role, { roles, target }: Columns): string[] {
  return [...roles.keys()].filter((name) => name !== target && roles.get(name)!.includes(role));
}

/** The roles as options of `toDataset`. */
export function roleOptions(columns: Columns): DatasetOptions {
  const { predicted, keep, ...lists } = Object.fromEntries(
    shared.map((role) => [role, holdersOf(role, columns)]),
  );
  return {
    target: columns.target,
    keep: [...keep!, ...predicted!],
    ...lists,
    ...Object.fromEntries(single.map((role) => [role, holdersOf(role, columns)[0]])),
  };
}
