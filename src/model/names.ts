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

/** Text as a reader sees it: without stray spaces or invisible characters, and with one kind of quote. */
export function asSeen(text: string): string {
  return composed(text)
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .trim();
}

/** Equal for two ways to type one value: `Sea serpent` and `sea-serpent`. A sign counts, and so does a lone letter's case. */
export function looseSpelling(text: string): string {
  const seen = asSeen(text);
  return seen.length < 2 ? seen : seen.toLowerCase().replace(/(?<=\p{L})[-_ ](?=\p{L})|(?<=\p{L})'/gu, '');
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
