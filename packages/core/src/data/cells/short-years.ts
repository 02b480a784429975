/** POSIX's rule: two digits are a year from 1969 to 2068. */
export const usualFirstYear = 1969;

/** Years from here to the end of the usual century are more often a slip for the century before. */
export const doubtfulYear = 2040;

/** The year that ends in two digits, in the century that starts with `firstYear`. */
export function fullYear(digits: number, firstYear: number): number {
  return firstYear + ((digits - (firstYear % 100) + 100) % 100);
}

/**
 * Chooses the century for some two-digit years. It is the usual one, unless that would cut a run
 * such as 55 to 84 in two: then it starts in the middle of the longest stretch without a year.
 */
export function chooseFirstYear(digits: readonly number[]): number {
  const years = [...new Set(digits)].map((year) => fullYear(year, usualFirstYear)).sort();
  if (!(years.at(-1)! >= doubtfulYear)) return usualFirstYear;
  let [firstYear, longest] = [usualFirstYear, years[0]! + 100 - years.at(-1)!];
  for (let i = 1; i < years.length; i++) {
    const gap = years[i]! - years[i - 1]!;
    if (gap > longest) [firstYear, longest] = [years[i]! - (gap >> 1) - 100, gap];
  }
  return firstYear;
}
