const ACCENTED = /.?[\p{M}\u1160-\u11ff]+/gsu;

/**
 * Text as it is compared: an accent typed after its letter is joined to it. Unicode's full normal form would also swap
 * some Chinese characters for others, and a formula's result gets printed.
 */
export function composed(text: string): string {
  return /[\u0300-\uffff]/.test(text) ? text.replace(ACCENTED, (letter) => letter.normalize()) : text;
}

/** `typed` as `names` spell it, which may be in the other Unicode form. */
export function spellingIn(names: Iterable<string>, typed: string): string {
  const alike = [...names].filter((name) => composed(name) === composed(typed));
  return alike.includes(typed) ? typed : (alike[0] ?? typed);
}

/** Lower case with hyphens; letters of any script are kept. */
export function slug(text: string): string {
  return text
    .normalize()
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** A field's name as a label. */
export function labelFor(field: string): string {
  return capitalised(field.replace(/[-_]+/g, ' ').replace(/\b(hp|mp|xp|vp|ap|id)\b/g, (short) => short.toUpperCase()));
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
