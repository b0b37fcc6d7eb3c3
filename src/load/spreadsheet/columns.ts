import { quote } from '../../model/diagnostics/message.ts';
import type { Origin, TableFacts } from '../../model/diagnostics/origin.ts';
import { slug } from '../../model/names.ts';
import { namesArt } from '../../model/project/assets.ts';
import { BUILT_IN_FIELDS } from '../../model/project/entry.ts';
import { COUNT_SYNONYM } from '../../model/project/field-names.ts';
import { type Fields, isFields, printed, type Value } from '../../model/value.ts';
import { asYaml, deckRemedy, type Reading, type TablePlace } from './reading.ts';

/** A spreadsheet's column, or a key of the records in a JSON file. */
export interface TableColumn {
  heading: string;
  origin: Origin;
  /** Those that are not empty. */
  values(): string[];
  /** Whether some record has both. Left out, that is taken to be so. */
  meets?(other: TableColumn): boolean;
  /** Set once it has been warned of as that. */
  mayBeCount?: boolean;
}

const PLAIN_COUNT =
  /^((number|num|no|nr)-)?(of-)?((cards?|deck|print|total)-)?(count|qty|quantity|copies)(-(in-deck|per-deck|to-print))?$|^((number|num|no|nr)-)?of-cards$|^num-cards$/;
const SERIAL = /^(|n|no|nr|nb|num|number|nummer|n[uú]mero|nº)$/;
const DOUBTFUL_COUNT = new RegExp(
  `(^|-)(${[
    'count|cnt|qty|qnty|quant|quantity|copy|copies|amount|amt|pcs|frequency|freq|duplicates|how-many|in-deck',
    'anzahl|anz|menge|stück|stückzahl|kopien|exemplare?s?|aantal|antall?|määrä|kpl|darab|adet',
    'nombre|nbre|quantit[éeàa]|qt[ée]|exemplaires?|cantidad|cant|c[oó]pias|copie|ejemplares|quantidade|qtde?|cantitate',
    'ilo[sś][cć]|liczba|počet|количество|кол-во|копии|кількість|ποσότητα|jumlah|số-lượng|عدد|العدد|الكمية|تعداد|כמות|จำนวน|संख्या',
  ].join('|')})(-|$)|^(times|cards|total|print)$|[枚個个张張份]数|[張份]數|[数數]量|수량|매수|개수`,
);
const SMALL_WHOLE = /^[x×]?(0|[1-9]\d{0,2})(\.0+)?[x×]?$/i;
const SIDE = /^(front|back)(?:[-_](.+))?$/;
const REVERSE = 'reverse.';

const squeezed = (name: string) =>
  name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+|^:|:$/g, '');

/** A form puts one after its labels, and Ruby before its keys. */
const withoutColon = (heading: string) => heading.replace(/^:(?=\p{L})|\s*:$/gu, '');

/** The field that a heading stands for, whatever its case and spacing. `declared` are the deck's `fields`. */
export function fieldFor(heading: string, declared: readonly string[]): string {
  if (declared.includes(heading)) return heading;
  const name = withoutColon(heading.normalize()).toLowerCase().replace(/\s+/g, '-');
  const known = [...declared, ...BUILT_IN_FIELDS].find((field) => squeezed(field) === squeezed(name));
  return known ?? (COUNT_SYNONYM.test(name) ? 'count' : name);
}

/** Each column's field, or '' where it has no heading. Undefined where two would be one. */
export async function nameColumns(
  columns: TableColumn[],
  reading: Reading,
  place: TablePlace,
): Promise<string[] | undefined> {
  const { problems, subject, types, stated = [] } = reading;
  const settled = columns.map(({ heading }) => {
    const said = stated.find((one) => one.heading === heading) ?? stated.find((one) => isAlike(one.heading, heading));
    if (said) said.isFound = true;
    return said?.field;
  });
  const fields = columns.map(({ heading }, at) => settled[at] ?? (heading && fieldFor(heading, Object.keys(types))));
  /** What the deck says of a column, or does with it, is not guessed at. */
  const isOpen = async (at: number) => settled[at] === undefined && !(await reading.mentions?.(fields[at] as string));
  await findCount(columns, fields, isOpen, reading, place);
  if (reading.mayHaveSides) await findSides(columns, fields, isOpen);
  const id = fields.indexOf('id');
  if (reading.isLone && id >= 0 && isForPrint(columns[id] as TableColumn)) fields[id] = 'ID';

  let isSound = true;
  for (const [at, field] of fields.entries()) {
    if (field === '' || field === 'notes') continue;
    const { heading, origin, meets } = columns[at] as TableColumn;
    const first = columns.findIndex(
      (other, index) => index === at || (fields[index] === field && (meets?.(other) ?? true)),
    );
    if (first === at && !field.endsWith('__proto__')) continue;
    const message =
      first === at
        ? `${field} cannot head a column`
        : `${quote(heading)} and the earlier ${quote(columns[first]?.heading)} are both the field ${field}`;
    problems.add('bad-header', origin, message, 'Give each column a name of its own.', subject);
    isSound = false;
  }
  return isSound ? fields : undefined;
}

const isAlike = (one: string, other: string) => other !== '' && squeezed(one) === squeezed(other);

/** The line of a deck file that says what a column is. */
export function columnsLine(heading: string, field: string): string {
  return `\`columns: { ${asYaml(heading)}: ${asYaml(field)} }\``;
}

type IsOpen = (column: number) => Promise<boolean>;

async function findCount(
  columns: TableColumn[],
  fields: string[],
  isOpen: IsOpen,
  reading: Reading,
  place: TablePlace,
): Promise<void> {
  if (fields.includes('count') || reading.hasNoCopies) return;
  const likely: { at: number; isPlain: boolean }[] = [];
  for (const [at, { heading, values }] of columns.entries()) {
    const name = slug(heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));
    const isSerial = name === '' ? /^[#№×]$/.test(heading) : SERIAL.test(name);
    const isPlain = PLAIN_COUNT.test(name);
    if (!isPlain && !isSerial && !DOUBTFUL_COUNT.test(name)) continue;
    const typed = values();
    const numbers = typed.filter((value) => (isPlain ? /\p{Nd}/u : SMALL_WHOLE).test(value)).map(Number);
    const isRising = numbers.length > 3 && numbers.every((number, row) => number > (numbers[row - 1] ?? -1));
    // One slip among the numbers must not turn a count into a printed field.
    if (numbers.length * 2 > typed.length && !(isSerial && isRising) && (await isOpen(at)))
      likely.push({ at, isPlain });
  }
  const [plain, rival] = likely.filter(({ isPlain }) => isPlain);
  if (plain && !rival) fields[plain.at] = 'count';
  else {
    for (const { at } of likely) {
      const { heading, origin } = Object.assign(columns[at] as TableColumn, { mayBeCount: true });
      reading.problems.add(
        'ambiguous-column',
        origin,
        `${quote(heading)} may be the number of copies, but is read as a field, and each row prints once`,
        `If it is, call it Count, or ${deckRemedy(reading, place, columnsLine(heading, 'count'))}. If not, call it something else, or add ${columnsLine(heading, fields[at] as string)}.`,
        reading.subject,
      );
    }
  }
}

/** Front and Back, or Front Text and Back Text, are one field on a card's two sides. */
async function findSides(columns: TableColumn[], fields: string[], isOpen: IsOpen): Promise<void> {
  for (const [back, field] of fields.entries()) {
    const [, side, part] = SIDE.exec(field) ?? [];
    const front = side === 'back' ? fields.indexOf(field.replace('back', 'front')) : -1;
    if (front < 0 || fields.includes('reverse') || !(await isOpen(front)) || !(await isOpen(back))) continue;
    const values = [front, back].flatMap((at) => columns[at]?.values() ?? []);
    // A tank has armour at its front and its back.
    if (values.every((value) => /^[-+]?\d+$/.test(value))) continue;
    const plain = part ?? (values.some(namesArt) ? 'image' : 'text');
    if (!fields.includes(plain) && !/^(id|count)$/.test(plain)) fields[front] = plain;
    fields[back] = REVERSE + fields[front];
  }
}

/** With no project, nothing refers to an id, so catalogue numbers, and values that repeat, are there to be read. */
function isForPrint({ heading, values }: TableColumn): boolean {
  const ids = values();
  return new Set(ids).size < ids.length || (heading !== 'id' && ids.every((id) => /\d/.test(id)));
}

/** Several columns may be notes, and `reverse.text` is the text of the back. */
export function setField(record: Fields, field: string, value: Value): void {
  if (field.startsWith(REVERSE))
    record.reverse = { ...(isFields(record.reverse) && record.reverse), [field.slice(REVERSE.length)]: value };
  else if (field === 'notes' && record.notes !== undefined) record.notes = printed([record.notes, value]);
  else record[field] = value;
}

/** Each field's heading. It is the label too where its capitals say something that the field's name has lost, as in `ValueR`. */
export function tableOf(columns: TableColumn[], fields: string[]): TableFacts {
  const [headings, labels] = [new Map<string, string>(), new Map<string, string>()];
  for (const [at, { heading }] of columns.entries()) {
    const field = fields[at] as string;
    if (field && !headings.has(field)) headings.set(field, heading);
    if (
      /[\p{L}\p{N}]\p{Lu}|\s\p{Lu}(?!\p{L})/u.test(heading) &&
      field === fieldFor(heading, []) &&
      isAlike(field, heading)
    )
      labels.set(field, withoutColon(heading).replace(/\s+/g, ' '));
  }
  return { fields, headings, labels };
}
