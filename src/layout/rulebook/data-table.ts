import { type Origin, within } from '../../model/diagnostics/origin.ts';
import { labelFor } from '../../model/names.ts';
import { BUNDLED_PREFIX, namesArt } from '../../model/project/assets.ts';
import { findEntries } from '../../model/project/directory.ts';
import type { Entry } from '../../model/project/entry.ts';
import { originOfField, plainEntry } from '../../model/project/entry.ts';
import { checkField, fieldsOf, filterOf, follow, sortingValue } from '../../model/project/queries.ts';
import type { Table, TableQuery } from '../../model/project/rulebook.ts';
import { shownOf } from '../../model/unknown.ts';
import { asNumber, type Fields, isFields, own, printed, type Value } from '../../model/value.ts';
import type { LayoutContext } from '../context.ts';
import { proseOf } from './prose.ts';

const UNLISTED = ['id', 'count', 'min-players', 'notes', 'allow'];
const collator = new Intl.Collator('en', { numeric: true });

interface Rows {
  entries: Entry[];
  /** The columns to show where none are asked for, with their headings. */
  columns: { field: string; heading: string }[];
  isIcon(field: string): boolean;
  /** Each row of a table without its hidden fields. The whole rows are used only to filter and sort. */
  shown?: Map<Entry, Entry>;
}

/** The table that a `table` block asks for. Undefined where it picks by a hidden field, or has been reported as broken. */
export function dataTable(query: TableQuery, context: LayoutContext): Table | undefined {
  const { problems, art, view } = context;
  const { from, caption, wide, origin } = query;
  const source = problems.attempt(from.origin, () => rowsOf(from.value, context));
  if (!source) return undefined;
  const known = (field: string, at: Origin) => problems.attempt(at, () => checkField(source.entries, field));

  const isUnknown = (field: string) => source.entries.some((entry) => view.isUnknown(entry, field));
  let entries = source.entries.filter(({ count }) => count > 0);
  for (const { field, wanted } of query.where)
    entries = entries.filter(
      problems.attempt(field.origin, () => filterOf(source.entries, field.value, wanted)) ?? Boolean,
    );
  // Its rows would tell what the hidden field holds.
  if (query.where.some(({ field }) => isUnknown(field.value))) return undefined;
  for (const { value: typed, origin: at } of query.sort.toReversed()) {
    const field = known(typed.replace(/^-/, ''), at);
    if (field && !isUnknown(field))
      entries.sort((a, b) => compare(sortingValue(a, field), sortingValue(b, field)) * (field === typed ? 1 : -1));
  }
  const asked = query.columns?.flatMap(({ field: { value: field, origin: at }, heading = labelFor(field) }) =>
    known(field, at) ? { field, heading } : [],
  );
  const columns = (asked ?? source.columns).filter(({ field }) => !view.isHidden(field));

  const fieldValue = (entry: Entry, field: string) =>
    own(own(entry.folders, field) ? view.typed(entry) : view.fields(source.shown?.get(entry) ?? entry), field) ??
    (field === 'name' ? view.sourceName(entry) : undefined);
  const cell = (entry: Entry, field: string) => {
    const shown = (value: unknown) => {
      const text = printed(value);
      return text.startsWith(BUNDLED_PREFIX) || (source.isIcon(field) && art.hasIcon(text))
        ? `{${text}}`
        : view.sayField(value, entry, field);
    };
    const text = [fieldValue(entry, field)].flat().map(shown).join(', ');
    return proseOf({ value: text, origin: originOfField(entry, field) });
  };
  const isNumbers = (field: string) => entries.every((entry) => asNumber(fieldValue(entry, field) ?? 0) !== undefined);
  const hasHead = columns.some(({ heading }) => heading !== '');
  return {
    kind: 'table',
    head: hasHead
      ? columns.map(({ heading }) =>
          proseOf({ value: view.say(heading, origin, 'rulebook', 'tables'), origin: within(origin, 'columns') }),
        )
      : undefined,
    rows: entries.map((entry) => columns.map(({ field }) => cell(entry, field))),
    aligns: columns.map(({ field }) => (isNumbers(field) ? 'center' : 'start')),
    caption: caption && proseOf(caption),
    wide,
  };
}

function compare(a: unknown, b: unknown): number {
  const [first, second] = [asNumber(a), asNumber(b)];
  return first !== undefined && second !== undefined ? first - second : collator.compare(printed(a), printed(b));
}

function rowsOf(from: string, { game, view }: LayoutContext): Rows {
  const keys = from.replace(/^tables\./, '').split('.');
  const component = game.components.find(({ id }) => id === from);
  if (!component && (from.startsWith('tables.') || own(game.tables, keys[0] as string) !== undefined)) {
    const rowsIn = (tables: Fields) =>
      tableRows((shownOf(follow(tables, keys, 'tables', view)) ?? []) as Value, within(game.origin, 'tables', ...keys));
    const [{ entries }, seen] = [rowsIn(game.tables), rowsIn(view.tables)];
    const pairs = seen.entries.map((entry, index) => [entries[index] as Entry, entry] as const);
    return { ...seen, entries: entries.slice(0, pairs.length), shown: new Map(pairs) };
  }
  const entries = findEntries(
    {
      directory: new Map([...Object.keys(game.tables).map((name): [string, Entry[]] => [name, []]), ...game.directory]),
    },
    from,
  );
  const isListed = (field: string) => !UNLISTED.includes(field) && !(component && view.isLeftOut(component, field));
  const fields = fieldsOf(entries.map((entry) => view.entry(entry))).filter(
    (field) => isListed(field) && !entries.some((entry) => namesArt(view.text(entry, field))),
  );
  if (entries.some(({ count }) => count > 1) && component?.kind !== 'board') fields.push('count');
  const isIcon = (field: string) => {
    const type = own(component?.fieldTypes, field);
    return field === 'icon' || (type?.item ?? type)?.kind === 'icon';
  };
  return { entries, columns: fields.map((field) => ({ field, heading: labelFor(field) })), isIcon };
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
      return { ...plainEntry(fields, within(origin, key)), count: asNumber(fields.count) ?? 1 };
    });
  const isPairs = isFields(table) && !Object.values(table).some(isFields);
  const headingOf = (field: string) => {
    if (isGrid) return headings[Number(field) - 1] ?? '';
    return isPairs || (isFields(table) && field === 'name') ? '' : labelFor(field);
  };
  const fields = fieldsOf(entries).filter((field) => field !== 'id' && field !== 'notes');
  return {
    entries,
    columns: fields.map((field) => ({ field, heading: headingOf(field) })),
    isIcon: (field) => field === 'icon',
  };
}
