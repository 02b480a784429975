import { InputError, type Wording } from "@bagwood/core";
import type { Cell } from "@bagwood/core/internal/columns";
import { column, en, ja, showCount } from "@bagwood/core/internal/messages";

/** Well short of the depth at which writing a cell as text would overflow the stack. */
const deepest = 500;

/** Whether a cell holds lists or objects within each other past the limit. */
export function isTooDeep(cell: Cell): boolean {
  if (!isNest(cell)) return false;
  let level = [cell];
  for (let depth = 0; depth < deepest && level.length > 0; depth++) {
    level = level.flatMap((nest) => Object.values(nest).filter(isNest));
  }
  return level.length > 0;
}

function isNest(cell: Cell): cell is object {
  return typeof cell === "object" && cell !== null && !ArrayBuffer.isView(cell);
}

export function tooDeep(where: Wording, name?: string): InputError {
  const most = showCount(deepest);
  return new InputError("too-large", {
    en: en`${name === undefined ? "A cell" : ["Column ", column(name)]} in ${where} holds lists or
      objects nested more than ${most} deep. Flatten it, or remove it from the file.`,
    ja: ja`${where}の${name === undefined ? "セル" : ["列 ", column(name), " "]}で、リストやオブジェクトの
      入れ子が ${most} 段を超えています。平らにするか、ファイルから除いてください。`,
  });
}
