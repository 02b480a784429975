/** Writes a whole number with its thousands marked. */
export function showCount(count: number): string {
  // Not toLocaleString, whose first call takes longer than reading a small file.
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Writes a count with its noun: "1 row", "1,200 rows". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${showCount(count)} ${count === 1 ? noun : plural}`;
}
