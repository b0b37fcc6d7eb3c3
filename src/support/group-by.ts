export function groupBy<T, Key>(values: readonly T[], keyOf: (value: T) => Key): Map<Key, [T, ...T[]]> {
  const groups = new Map<Key, [T, ...T[]]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/** Of several that are equally common, the first. */
export function commonest(numbers: readonly number[]): number {
  return [...groupBy(numbers, (number) => number)].sort((a, b) => b[1].length - a[1].length)[0]?.[0] ?? 0;
}
