import { Fault, Problems, unlessFaulty } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { keyWithin, type Origin, within } from '../../model/diagnostics/origin.ts';
import type { Component } from '../../model/project/component.ts';
import { type AnyComponent, isLoneDeck } from '../../model/project/project.ts';
import { describeValue } from '../../model/schema/errors.ts';
import { isFields, type Value } from '../../model/value.ts';
import { JSON_FILE, SPREADSHEET_FILE, WORKBOOK_FILE } from '../files/file-names.ts';
import { parseHeaderRows } from '../files/header-rows.ts';
import { textsAt } from '../files/read-keys.ts';
import { loadTemplates } from '../game/templates.ts';
import type { Loading, Row } from '../loading.ts';
import type { Reading, StatedColumn } from '../spreadsheet/reading.ts';
import { readYaml, type YamlFile } from '../yaml/read.ts';

/** How a list of records is read. */
interface ListOptions {
  /** An item that is itself a list is a record with this one field. */
  listField?: string;
  stated?: StatedColumn[];
  header?: Reading['header'];
  /** The keys of YAML records are headings, as those of JSON always are. */
  hasHeadings?: boolean;
}

/** The records under `key`, and then those of each file under `include`. */
export async function readAllRows(key: string, component: Component, loading: Loading): Promise<Row[]> {
  const { data, origin } = component;
  const { problems, files } = loading;
  const stated = Object.entries(data.columns ?? {}).map(
    ([heading, field]): StatedColumn => ({ heading, field: String(field) }),
  );
  const included = textsAt(component, 'include');
  const check = () => checkLimit(included.length, LIMITS.includedFiles, 'included files', 'Join some of them.');
  const lists = [{ value: data[key] ?? [], origin: within(origin, key) }];
  if (problems.attempt(within(origin, 'include'), check)) lists.push(...included);
  else component.incomplete = true;
  const paths = lists.map(({ value }) =>
    typeof value === 'string' ? unlessFaulty(() => files.resolve(origin.source.file, value)) : undefined,
  );
  const headerOf = readHeaders(component, paths, loading);
  // Where a deck has no table, its `columns` can only be about its own records.
  const hasHeadings =
    (component.kind === 'deck' && isLoneDeck(loading.game)) ||
    (data.columns !== undefined &&
      !paths.some((path) => path && (SPREADSHEET_FILE.test(path) || JSON_FILE.test(path))));
  let rows: Row[] = [];
  for (const [index, { value, origin: at }] of lists.entries()) {
    const path = paths[index];
    if (path && paths.indexOf(path) < index)
      problems.add('duplicate-key', at, `${path} is named twice`, 'Name it once. For more copies, use `count`.', {
        component,
      });
    else
      rows = rows.concat(
        await readRows(value, at, component, loading, { stated, header: headerOf(path), hasHeadings }),
      );
    if (rows.length > LIMITS.records) return rows;
  }
  for (const { heading } of component.incomplete ? [] : stated.filter(({ isFound }) => !isFound)) {
    const message = `${component.id} has no column ${quote(heading)}`;
    const known = new Set(rows.flatMap(({ fields }) => Object.keys(fields)));
    const hint = suggest(heading, known, 'Write the heading first, and then its field: { Anzahl: count }.');
    problems.add('unknown-key', keyWithin(origin, 'columns', heading), message, hint, { component });
  }
  return rows;
}

/** Gives what `header` says of each file: the same of all, or in a map, something of its own. */
function readHeaders(component: Component, paths: (string | undefined)[], { files, problems }: Loading) {
  const { data, origin } = component;
  const sheets = paths.filter((path) => path && SPREADSHEET_FILE.test(path));
  const said = isFields(data.header) ? Object.entries(data.header) : [[undefined, data.header] as const];
  const headers = new Map<string | undefined, Reading['header']>();
  for (const [file, typed] of data.header === undefined ? [] : said) {
    const at = within(origin, 'header', ...(file === undefined ? [] : [file]));
    const read = () => {
      const named =
        file === undefined ? sheets : sheets.filter((path) => path === files.resolve(origin.source.file, file));
      if (named.length === 0) {
        const message = `${component.id} reads no spreadsheet${file === undefined ? '' : ` ${quote(file)}`}`;
        throw new Fault(
          'bad-value',
          message,
          'Only a CSV, TSV, XLSX or ODS file has a header. Name it as `cards` or `include` does.',
        );
      }
      for (const path of named) headers.set(path, { rows: parseHeaderRows(typed), origin: at });
    };
    problems.attempt(at, read, { component });
  }
  return (path?: string) => headers.get(path);
}

/** The records of a list, or of the file that it names. Marks the component incomplete if any cannot be read. */
export async function readRows(
  listed: Value,
  origin: Origin,
  component: Component,
  loading: Loading,
  options: ListOptions,
): Promise<Row[]> {
  const { problems, files } = loading;
  const path = typeof listed === 'string' && problems.attempt(origin, () => files.resolve(origin.source.file, listed));
  const rows =
    typeof listed === 'string'
      ? path
        ? await readRowsFile(path, origin, component, loading, options)
        : undefined
      : await readList({ value: listed, origin }, origin, component, loading, options);
  if (!rows) component.incomplete = true;
  return rows ?? [];
}

async function readRowsFile(
  path: string,
  namedAt: Origin,
  component: Component,
  loading: Loading,
  options: ListOptions,
): Promise<Row[] | undefined> {
  if (component.data.source !== undefined && namedAt.path.length === 1 && !loading.files.exists(path)) {
    loading.problems.add('missing-file', namedAt, `there is no file ${path} yet`, 'Run `kitpress pull` to fetch it.');
    return undefined;
  }
  if (SPREADSHEET_FILE.test(path)) {
    const { readSpreadsheet } = await import('../spreadsheet/index.ts');
    return (await readSpreadsheet(loading.files, path, namedAt, readingOf(path, namedAt, component, loading, options)))
      ?.rows;
  }
  const file = await readYaml(loading.files, path, loading.problems, namedAt);
  return file && readList(file, namedAt, component, loading, options);
}

async function readList(
  { value, origin }: YamlFile,
  namedAt: Origin,
  component: Component,
  loading: Loading,
  options: ListOptions,
): Promise<Row[] | undefined> {
  const { file } = origin.source;
  const rows = rowsOfList(value, origin, component, loading, options.listField);
  if (rows.length === 0 || !(options.hasHeadings || JSON_FILE.test(file))) return rows;
  const { withHeadings } = await import('../spreadsheet/json.ts');
  return withHeadings(rows, origin, readingOf(file, namedAt, component, loading, options));
}

function readingOf(
  path: string,
  namedAt: Origin,
  component: Component,
  { files, game, problems }: Loading,
  { stated, header }: ListOptions,
): Reading {
  const { id, title, kind, data, origin, fieldTypes = {} } = component;
  const isAnothers = !WORKBOOK_FILE.test(path) && data.include !== undefined;
  const isBare = typeof data[kind === 'deck' ? 'cards' : 'pieces'] === 'string' && origin.source.file === path;
  let uses: Promise<string> | undefined;
  const readUses = async () => {
    const templates = await loadTemplates(
      [{ ...game, components: [component as AnyComponent] }],
      files,
      new Problems(),
    );
    const own = ['template', 'back', 'sides', 'fields', 'derive', 'hide', 'rules', 'where', 'parts'].map(
      (key) => data[key],
    );
    return JSON.stringify([own, game.data.rules, game.data.setup, [...templates.values()].map((one) => one.data)]);
  };
  return {
    problems,
    subject: { component },
    types: fieldTypes,
    stated,
    header,
    settledBy: kind === 'board' ? 'sheet' : !isBare ? 'deck-file' : isLoneDeck(game) ? 'options' : 'new-deck-file',
    sheet:
      data.sheet === undefined || isAnothers
        ? undefined
        : { name: String(data.sheet), origin: within(origin, 'sheet') },
    names: [id, title, namedAt.path[0] === 'include' ? 'cards' : String(namedAt.path.at(-1))],
    async mentions(name) {
      uses ??= readUses();
      const word = name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
      return new RegExp(`(?<![\\p{L}\\p{N}_{-])${word}(?![\\p{L}\\p{N}_-])|\\{\\{${word}[ }.]`, 'u').test(await uses);
    },
    isLone: isBare && isLoneDeck(game),
    mayHaveSides:
      kind === 'deck' && [data.template, data.back, data.pile, data.fields].every((key) => key === undefined),
    hasNoCopies: kind === 'board',
  };
}

function rowsOfList(
  list: Value,
  origin: Origin,
  component: Component,
  { problems }: Loading,
  listField?: string,
): Row[] {
  const refuse = (at: Origin, message: string): [] => {
    problems.add(
      'bad-value',
      at,
      message,
      'Start each record with "- ", as in "- name: Lockpicks", with its other keys lined up below.',
      { component },
    );
    component.incomplete = true;
    return [];
  };
  if (!Array.isArray(list)) return refuse(origin, `this must be a list of records, not ${describeValue(list)}`);
  // Plain text is a record only in a list with no maps. Among maps, it is more likely a record that has lost its colon.
  if (component.kind !== 'board' && list.every((item) => typeof item !== 'object')) {
    const field = component.kind === 'deck' ? 'text' : 'name';
    return list.flatMap((value, index) => ({ fields: { [field]: value }, origin: within(origin, index) }));
  }
  return list.flatMap((fields, index) => {
    const at = within(origin, index);
    if (listField && Array.isArray(fields))
      return { fields: { [listField]: fields }, origin: at, fieldOrigins: { [listField]: at } };
    return isFields(fields)
      ? { fields, origin: at }
      : refuse(at, `a record is a map of fields, not ${describeValue(fields)}`);
  });
}
