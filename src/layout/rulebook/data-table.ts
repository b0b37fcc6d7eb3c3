import { BUNDLED_PREFIX, namesArt } from '../../model/art-name.ts';
import { findEntries } from '../../model/directory.ts';
import { keyWithin, type Origin, within } from '../../model/origin.ts';
import { type Document, type Entry, originOfField } from '../../model/project.ts';
import type { Table } from '../../model/rulebook.ts';
import { asNumber, type Fields, isFields, own, printed, type Value } from '../../model/value.ts';
import { labelFor } from '../builtin/theme.ts';
import type { Studio } from '../studio.ts';
import { checkField, fieldsOf, filterOf, follow, sortingValue } from './lookup.ts';
import { proseOf } from './prose.ts';

const UNLISTED = ['id', 'count', 'min-players', 'notes', 'allow'];
const collator = new Intl.Collator('en', { numeric: true });

interface Rows {
  entries: Entry[];
  /** The columns to show where none are asked for, with their headings. */
  columns: [field: string, heading: string][];
  isIcon(field: string): boolean;
}

/** The table that a `table` block asks for. Undefined where that has been reported as broken. */
export function dataTable({ data, origin }: Document, studio: Studio): Table | undefined {
  const { problems, art, view } = studio;
  if (data.from === undefined) return undefined;
  const source = problems.attempt(within(origin, 'from'), () => rowsOf(String(data.from), studio));
  if (!source) return undefined;
  const known = (field: Value, at: Origin) => problems.attempt(at, () => checkField(source.entries, String(field)));

  let entries = source.entries.filter(({ count }) => count > 0);
  for (const [field, wanted] of Object.entries(data.where ?? {})) {
    const test = problems.attempt(keyWithin(origin, 'where', field), () => filterOf(source.entries, field, wanted));
    entries = entries.filter(test ?? Boolean);
  }
  for (const typed of [data.sort ?? []].flat().map(String).reverse()) {
    const field = known(typed.replace(/^-/, ''), within(origin, 'sort'));
    if (field)
      entries.sort((a, b) => compare(sortingValue(a, field), sortingValue(b, field)) * (field === typed ? 1 : -1));
  }

  const columns = (data.columns === undefined ? source.columns : Object.entries(data.columns as Fields)).flatMap(
    ([key, value]) => {
      const isList = Array.isArray(data.columns);
      const field = known(isList ? value : key, keyWithin(origin, 'columns', key));
      return field === undefined || view.isHidden(field)
        ? []
        : { field, heading: isList ? labelFor(field) : String(value) };
    },
  );
  const fieldValue = (entry: Entry, field: string) =>
    own(view.fields(entry), field) ?? (field === 'name' ? view.printedName(entry) : undefined);
  const cell = (entry: Entry, field: string) => {
    const shown = (value: unknown) => {
      const text = printed(value);
      return text.startsWith(BUNDLED_PREFIX) || (source.isIcon(field) && art.hasIcon(text)) ? `{${text}}` : text;
    };
    const text = [fieldValue(entry, field)].flat().map(shown).join(', ');
    return proseOf(text, originOfField(entry, field));
  };
  const isNumbers = (field: string) => entries.every((entry) => asNumber(fieldValue(entry, field) ?? 0) !== undefined);
  const hasHead = columns.some(({ heading }) => heading !== '');
  return {
    kind: 'table',
    head: hasHead ? columns.map(({ heading }) => proseOf(heading, within(origin, 'columns'))) : undefined,
    rows: entries.map((entry) => columns.map(({ field }) => cell(entry, field))),
    aligns: columns.map(({ field }) => (isNumbers(field) ? 'center' : 'start')),
    caption: data.caption === undefined ? undefined : proseOf(String(data.caption), within(origin, 'caption')),
    wide: data.wide as boolean | undefined,
  };
}

function compare(a: unknown, b: unknown): number {
  const [first, second] = [asNumber(a), asNumber(b)];
  return first !== undefined && second !== undefined ? first - second : collator.compare(printed(a), printed(b));
}

function rowsOf(from: string, { game, view }: Studio): Rows {
  const keys = from.replace(/^tables\./, '').split('.');
  const component = game.components.find(({ id }) => id === from);
  if (!component && (from.startsWith('tables.') || own(game.tables, keys[0] as string) !== undefined))
    return tableRows(
      (follow(game.tables, keys, 'tables', view) ?? []) as Value,
      within(game.origin, 'tables', ...keys),
    );
  const entries = findEntries(
    {
      directory: new Map([...Object.keys(game.tables).map((name): [string, Entry[]] => [name, []]), ...game.directory]),
    },
    from,
  );
  const isListed = (field: string) => !UNLISTED.includes(field) && !(component && view.isLeftOut(component, field));
  const fields = fieldsOf(entries).filter(
    (field) => isListed(field) && !entries.some((entry) => namesArt(own(entry.fields, field))),
  );
  fields.sort((a, b) => Number(b === 'name') - Number(a === 'name'));
  if (entries.some(({ count }) => count > 1) && component?.kind !== 'board') fields.push('count');
  const isIcon = (field: string) => {
    const type = own(component?.fieldTypes, field);
    return field === 'icon' || (type?.item ?? type)?.kind === 'icon';
  };
  return { entries, columns: fields.map((field) => [field, labelFor(field)]), isIcon };
}

/** One of `tables` as records. The key of a map is the field `name`, and a plain value the field `value`. */
function tableRows(table: Value, origin: Origin): Rows {
  const isGrid = Array.isArray(table) && table.every(Array.isArray);
  const headings = isGrid ? ((table[0] ?? []) as Value[]).map(printed) : [];
  const recordOf = (key: string, row: Value): Fields => {
    if (isGrid) return Object.fromEntries((row as Value[]).map((value, index) => [index + 1, value]));
    if (!isFields(table)) return isFields(row) ? row : { name: row };
    return { name: key, ...(isFields(row) ? row : { value: row }) };
  };
  const entries = Object.entries(typeof table === 'object' ? table : [table])
    .slice(isGrid ? 1 : 0)
    .map(([key, row]): Entry => {
      const fields = recordOf(key, row);
      const count = asNumber(fields.count) ?? 1;
      const name = printed(fields.name);
      return {
        id: printed(fields.id),
        name,
        count,
        minPlayers: 0,
        fields,
        allow: [],
        namedBy: [],
        origin: within(origin, key),
      };
    });
  const isPairs = isFields(table) && !Object.values(table).some(isFields);
  const headingOf = (field: string) => {
    if (isGrid) return headings[Number(field) - 1] ?? '';
    return isPairs || (isFields(table) && field === 'name') ? '' : labelFor(field);
  };
  const fields = fieldsOf(entries).filter((field) => field !== 'id' && field !== 'notes');
  fields.sort((a, b) => Number(b === 'name') - Number(a === 'name'));
  return { entries, columns: fields.map((field) => [field, headingOf(field)]), isIcon: (field) => field === 'icon' };
}
