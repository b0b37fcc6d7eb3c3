/** Only what is certain shows as 100%, and only what is impossible as 0%. */
export function formatPercent(chance: number, decimals = 1): string {
  const step = 10 ** -decimals;
  const percent = tidyNumber(chance * 100);
  const rounded = roundNumber(percent, decimals);
  if (rounded === 0 && percent > 0) return `<${tidyNumber(step)}%`;
  return rounded === 100 && percent < 100 ? `>${tidyNumber(100 - step)}%` : `${rounded}%`;
}

/** Drops the noise of binary fractions: 0.1 + 0.2 gives 0.3. */
export function tidyNumber(value: number): number {
  return Number.isInteger(value) ? value + 0 : Number(value.toPrecision(13));
}

/** Halves go away from zero, as they do on paper. */
export function roundNumber(value: number, decimals = 0): number {
  const scale = 10 ** decimals;
  return (Math.sign(value) * Math.round(tidyNumber(Math.abs(value) * scale))) / scale + 0;
}

/** Negative, zero or positive. Numbers that differ only by that noise are equal. */
export function compareNumbers(a: number, b: number): number {
  if (a === b) return 0;
  const gap = a - b;
  return Math.abs(gap) < 0.5 && Math.abs(gap) <= 1e-12 * Math.max(1, Math.abs(a)) ? 0 : gap;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
