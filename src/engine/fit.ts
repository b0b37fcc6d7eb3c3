// The two ways to make something smaller until it fits.

/** Tries each size in turn, for what may fit at one size and not at the next. Gives the last attempt if none fits. */
export function shrinkInSteps<T>(
  sizes: readonly number[],
  attempt: (size: number) => T,
  fits: (result: T) => boolean,
): T {
  for (const size of sizes.slice(0, -1)) {
    const result = attempt(size);
    if (fits(result)) return result;
  }
  return attempt(sizes.at(-1) as number);
}

/** For `closeIn`, over whole numbers of which the larger fits. */
export const wholeBetween = (most: number, least: number) => (most - least > 1 ? (most + least + 1) >> 1 : undefined);

/**
 * Closes in on where something stops fitting, between a value that is taken to fit and one that is known not to.
 * `between` gives the next to try, or undefined once they are near enough. `attempt` gives undefined for a misfit.
 */
export function closeIn<T>(
  fitting: number,
  failing: number,
  between: (fitting: number, failing: number) => number | undefined,
  attempt: (value: number) => T | undefined,
): T | undefined {
  const middle = between(fitting, failing);
  if (middle === undefined) return undefined;
  const result = attempt(middle);
  return result ? (closeIn(middle, failing, between, attempt) ?? result) : closeIn(fitting, middle, between, attempt);
}
