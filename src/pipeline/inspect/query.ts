import { quote, suggest } from '../../model/diagnostics/message.ts';
import { asNumber, printed, type Value } from '../../model/value.ts';

/** What a search can see of one thing. */
export interface Searched {
  /** What it prints, as `plain` gives it. */
  words(): string;
  /** Each item of a field, as rules see it. A reference is both its id and its name. */
  fields: Map<string, Value[]>;
}

interface SearchTerm {
  isNegated: boolean;
  /** As it was typed, whether or not there is such a field. */
  field?: string;
  operator: string;
  /** Its colon has a space after it, as in print. */
  isSpaced: boolean;
  wanted: string;
}

/** A word, a "quoted phrase", or either after `field:`, `field=`, `field<` and so on. A leading minus turns it round. */
const TERM = /(-(?=[\p{L}"]))?(?:([\p{L}\p{N}_-]+)( ?(?::|[<>]=?|==?|!=) ?))?(?:"([^"]*)"?|(\S+))/gu;

/** Without what differs between typing and print: case, accents, the curl of quotes, and where lines break. */
export function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}*]/gu, '')
    .replace(/[‘’‚]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐–—−]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{L}-) /gu, '')
    .toLowerCase();
}

const spelling = (field: string) => plain(field).replace(/[ _]/g, '-');

function compare(value: Value, { operator, wanted }: SearchTerm): boolean {
  const difference = (asNumber(value) ?? Number.NaN) - (asNumber(wanted) ?? Number.NaN);
  if (operator[0] === '<' || operator[0] === '>')
    return (operator[0] === '<' ? difference < 0 : difference > 0) || (operator[1] === '=' && difference === 0);
  if (!Number.isNaN(difference)) return difference === 0;
  return operator === ':' ? plain(printed(value)).includes(wanted) : plain(printed(value)) === wanted;
}

/** "Attack: 3" may be printed words. Where it cannot mean a field, they are found apart, as any two words are. */
function printsLabelled(words: string, { field, wanted }: SearchTerm, isField: boolean): boolean {
  return (isField ? [`${field}: ${wanted}`] : [`${field}:`, wanted]).every((part) => words.includes(part));
}

/** Whether a thing has all that was chosen from menus, each as `FIELD=VALUE`. */
export function hasChoices({ fields }: Searched, chosen: readonly string[]): boolean {
  return chosen.every((choice) =>
    [...fields].some(([field, items]) => items.some((item) => `${field}=${item}` === choice)),
  );
}

/** The things that match every term; and where none does, or a term leaves none out, why that may be. */
export function search<Thing extends Searched>(
  things: readonly Thing[],
  query: string,
): { found: Thing[]; hint?: string } {
  const terms = [...plain(query).matchAll(TERM)].map(
    ([, minus, field, operator = '', phrase, word]): SearchTerm => ({
      isNegated: minus !== undefined,
      field,
      operator: operator.trim(),
      isSpaced: operator.endsWith(': '),
      wanted: phrase ?? word ?? '',
    }),
  );
  const fields = [...new Set(things.flatMap(({ fields }) => [...fields.keys()]))];
  const namedBy = ({ field }: SearchTerm) => fields.filter((name) => field && spelling(name) === spelling(field));
  const valuesOf = (names: string[], { fields }: Searched) => names.flatMap((name) => fields.get(name) ?? []);
  const matcher = (term: SearchTerm) => {
    const names = namedBy(term);
    // "Attack:" and "roll > 4" may be words on a card that has no such field.
    const asWords = [term.field, term.operator, term.wanted].filter(Boolean);
    const readings = [asWords.join(''), asWords.join(' ')];
    return (thing: Searched) => {
      if (term.isSpaced && printsLabelled(thing.words(), term, names.length > 0)) return true;
      const values = valuesOf(names, thing);
      if (values.length === 0) return readings.some((reading) => thing.words().includes(reading));
      return values.some((value) => compare(value, term)) !== (term.operator === '!=');
    };
  };
  const found = terms.reduce(
    (left, term) => {
      const matches = matcher(term);
      return left.filter((thing) => matches(thing) !== term.isNegated);
    },
    [...things],
  );

  const hintFor = (term: SearchTerm) => {
    const { field, operator, wanted } = term;
    if ((found.length > 0 && !term.isNegated) || things.some(matcher(term))) return [];
    const names = namedBy(term);
    if (field && names.length === 0) return `There is no field ${quote(field)}. ${suggest(field, fields)}`;
    if (operator === '=' && /^[<>]/.test(wanted)) return `Try ${field}${wanted[0]}=${wanted.slice(1)}`;
    if (operator === ':' && /^([<>=]|!=)/.test(wanted)) return `Try ${field}${wanted}`;
    const [, least, most] = /^(\d+(?:\.\d+)?)(?:-|\.\.)(\d+(?:\.\d+)?)$/.exec(wanted) ?? [];
    if (field && least) return `For a range, try ${field}>=${least} ${field}<=${most}`;
    if (/[<>]/.test(operator)) return asNumber(wanted) === undefined ? `Put a number after ${operator}.` : [];
    if (field && operator !== '!=' && asNumber(wanted) === undefined) {
      const values = new Set(things.flatMap((thing) => valuesOf(names, thing)).map((value) => plain(printed(value))));
      return `No ${field} is ${quote(wanted)}. ${suggest(wanted, values, '')}`.trim();
    }
    if (field || term.isNegated) return [];
    const holder = fields.find((name) =>
      things.some((thing) => thing.fields.get(name)?.some((value) => compare(value, { ...term, operator: ':' }))),
    );
    const typed = wanted.includes(' ') ? `"${wanted}"` : wanted;
    return holder ? `Nothing prints ${quote(wanted)}, but a field holds it. Try ${spelling(holder)}:${typed}` : [];
  };
  return { found, hint: terms.flatMap(hintFor)[0] };
}
