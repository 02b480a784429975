import { ColumnBuffer } from "@bagwood/core/internal/columns";
import { fold, uniqueNames } from "../names.ts";
import type { ReadOptions } from "../read-options.ts";

/** Makes the function that gives a column a buffer, by its name, if it is worth keeping in memory. */
export function bufferMaker({
  features,
  copy = [],
}: ReadOptions): (name: string) => ColumnBuffer | undefined {
  const wanted = new Map(features?.map((feature) => [fold(feature.name), feature]));
  const copied = new Set(copy.map(fold));
  return (name) => {
    const feature = wanted.get(fold(name));
    const copies = copied.has(fold(name));
    if (features && !feature && !copies) return undefined;
    // Without a notation, a feature learnt the bare numbers of its file, whatever they stood for.
    const takesStored = feature?.type === "numeric" && !feature.notation && !feature.dateFormat;
    return new ColumnBuffer({ copies, takesStored });
  };
}

/** Gives buffers to the columns of these names, as written. */
export function wantedBuffers(
  written: readonly string[],
  options: ReadOptions,
): (ColumnBuffer | undefined)[] {
  return uniqueNames(written).map(bufferMaker(options));
}
