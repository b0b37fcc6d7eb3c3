import { isDeepStrictEqual } from 'node:util';
import { fieldFor } from '../../load/spreadsheet/columns.ts';
import { csvCells, delimiterOf } from '../../load/spreadsheet/csv.ts';
import { cellValue } from '../../load/spreadsheet/records.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import type { TableFacts } from '../../model/diagnostics/origin.ts';
import { labelFor } from '../../model/names.ts';
import type { Component } from '../../model/project/component.ts';
import { own, printed, type Value } from '../../model/value.ts';
import type { Drafts } from '../drafts.ts';
import { cannotKeep } from '../refusal.ts';
import { inOrder, insertion, type Revision, type Splice, spliced, withLastLineEnded } from '../splice.ts';
import type { Rearrangement, TextRange } from '../yaml/items.ts';
import { byColumn, type FieldChanges, type NewRow, type RowFile } from './row-file.ts';

/** Records in a CSV or TSV file. A row is a line of the table, whether or not it is a record. */
export class CsvRows implements RowFile {
  readonly #delimiter: string;
  readonly #cell: RegExp;
  readonly #header: number;
  /** By column. */
  readonly #fields: string[];

  constructor(
    readonly drafts: Drafts,
    readonly file: string,
    readonly component: Component,
    readonly table?: TableFacts,
  ) {
    const text = drafts.text(file);
    this.#delimiter = table?.delimiter ?? delimiterOf(file, text);
    const sign = `\\u{${this.#delimiter.charCodeAt(0).toString(16)}}`;
    this.#cell = new RegExp(`(?:[^\\S\\n${sign}]*"[^"]*(?:""[^"]*)*")?[^\\n${sign}]*`, 'yu');
    // A file with no records has told the loader's sources nothing, and has only its header.
    const rows = table ? [] : csvCells(text, this.#delimiter);
    this.#header = table?.header
      ? table.header[1] - 1
      : Math.max(
          0,
          rows.findLastIndex((cells) => cells.some(Boolean)),
        );
    const stated = (heading: string) => own(component.data.columns as Record<string, string> | undefined, heading);
    const named = (heading: string) => stated(heading) ?? fieldFor(heading, Object.keys(component.fieldTypes ?? {}));
    this.#fields = [...(table?.fields ?? rows[this.#header]?.map((heading) => named(heading.trim())) ?? [])];
  }

  get fields(): readonly string[] {
    return this.#fields;
  }

  get lastRow(): number {
    return this.#header;
  }

  asRead(value: Value | null, field: string): Value | null {
    if (value === null || (field === 'reverse' && typeof value === 'object')) return value;
    const cell = printed(value).replace(/\r\n?/g, '\n').trim();
    return cell === '' ? null : cellValue(cell, own(this.component.fieldTypes, field));
  }

  set(changes: ReadonlyMap<number, FieldChanges>): void {
    if (changes.size === 0) return;
    const wanted = [...changes].map(([row, fields]) => [row, byColumn(fields, this.table)] as const);
    this.addColumns(wanted.flatMap(([, fields]) => Object.keys(fields).filter((field) => fields[field] !== null)));
    this.#edit((revision, rows) => {
      const { text } = revision;
      const lines = { before: '', after: '' };
      const meant: [column: number, text: string][][] = [];
      const splices = wanted.flatMap(([row, fields]) => {
        const line = rows[row] as TextRange;
        const cells = this.#cellsIn(text, line);
        const texts = this.#textsOf(fields).filter(([column, cell]) => cell !== '' || column < cells.length);
        let width = cells.length;
        const own = texts.map(([column, cell]): Splice => {
          const old = cells[column];
          if (old) return { ...old, text: this.#typed(cell, text.slice(old.start, old.end), true) };
          const padding = this.#delimiter.repeat(column + 1 - width);
          width = column + 1;
          return insertion(line.end, padding + this.#typed(cell));
        });
        const typed = text.slice(line.start, line.end + 1);
        lines.before += typed;
        lines.after += spliced(
          typed,
          own.map((one) => ({ ...one, start: one.start - line.start, end: one.end - line.start })),
        );
        meant.push(texts);
        return own;
      });
      this.#verify(lines.before, lines.after, meant);
      revision.apply(inOrder(splices));
    });
  }

  rearrange({ removed, added }: Rearrangement<NewRow>): void {
    const fresh = [...added.values()]
      .flat()
      .flatMap((row) => ('fields' in row ? [byColumn(row.fields, this.table)] : []));
    this.addColumns(fresh.flatMap((fields) => Object.keys(fields).filter((field) => fields[field] !== null)));
    this.#edit((revision, rows) => {
      const { text } = revision;
      const cuts = [...removed.keys()].map((row) => ({
        start: rows[row]?.start ?? 0,
        end: (rows[row]?.end ?? 0) + 1,
        text: '',
      }));
      const insertions = [...added].map(([after, list]) => {
        const model = this.#typedCells(text, rows[after > this.#header ? after : after + 1] ?? rows[after]);
        const lineOf = (row: NewRow) => {
          if ('from' in row) return text.slice(rows[row.from]?.start, rows[row.from]?.end);
          const cells = new Map(this.#textsOf(byColumn(row.fields, this.table)));
          return this.#fields
            .map((_, column) => this.#typed(cells.get(column) ?? '', model[column]))
            .join(this.#delimiter);
        };
        return insertion((rows[after]?.end ?? -1) + 1, list.map((row) => `${lineOf(row)}\n`).join(''));
      });
      revision.apply(inOrder([...cuts, ...insertions]));
    });
  }

  /** Gives each field that has no column one, past all that are in use. */
  addColumns(fields: readonly string[]): void {
    for (const field of new Set(fields)) {
      if (this.#fields.includes(field)) continue;
      this.#edit((revision, rows) => {
        const { text } = revision;
        const all = rows.map((row) => this.#typedCells(text, row));
        const headings = all[this.#header] ?? [];
        const column = all.reduce(
          (most, cells) => Math.max(most, cells.findLastIndex((cell) => /[^\s"]/.test(cell)) + 1),
          0,
        );
        const splices = rows.flatMap((row, index): Splice | [] => {
          const { length } = all[index] as string[];
          const padding = this.#delimiter.repeat(Math.max(0, column + 1 - length));
          if (index !== this.#header)
            return padding && length >= headings.length && row.end > row.start ? insertion(row.end, padding) : [];
          const place = this.#cellsIn(text, row)[column] ?? { start: row.end, end: row.end };
          return { ...place, text: padding + this.#headingFor(field, headings) };
        });
        revision.apply(rows.length > 0 ? splices : [insertion(0, `${this.#typed(field)}\n`)]);
        while (this.#fields.length < column) this.#fields.push('');
        this.#fields[column] = field;
      });
    }
  }

  renameField(field: string, to: string): void {
    this.#edit((revision, rows) => {
      const row = rows[this.#header] as TextRange;
      const cell = this.#cellsIn(revision.text, row)[this.#fields.indexOf(field)];
      if (cell) revision.apply([{ ...cell, text: this.#headingFor(to, this.#typedCells(revision.text, row)) }]);
    });
  }

  #headingFor(field: string, headings: string[]): string {
    const areCapital = headings.some(Boolean) && !headings.some((heading) => /^\W*\p{Ll}/u.test(heading));
    return this.#typed(
      areCapital && fieldFor(labelFor(field), []) === field ? labelFor(field) : field,
      headings[1] ?? headings[0],
    );
  }

  #edit(edit: (revision: Revision, rows: TextRange[]) => void): void {
    const splices = withLastLineEnded(this.drafts.text(this.file), (revision) => {
      const line = new RegExp(`${this.#cell.source}(?:[^\\n]${this.#cell.source})*\\n`, 'yu');
      const rows: TextRange[] = [];
      for (let start = 0; line.test(revision.text); start = line.lastIndex)
        rows.push({ start, end: line.lastIndex - 1 });
      edit(revision, rows);
    });
    this.drafts.splice(this.file, splices);
  }

  #cellsIn(text: string, { start, end }: TextRange): TextRange[] {
    const pattern = this.#cell;
    const cells: TextRange[] = [];
    for (let at = start; at <= end; at = pattern.lastIndex + 1) {
      pattern.lastIndex = at;
      pattern.test(text);
      cells.push({ start: at, end: pattern.lastIndex });
    }
    return cells;
  }

  #typedCells(text: string, row?: TextRange): string[] {
    return row ? this.#cellsIn(text, row).map(({ start, end }) => text.slice(start, end)) : [];
  }

  /** In the order of the columns. */
  #textsOf(fields: FieldChanges): [column: number, text: string][] {
    const texts = Object.entries(fields).flatMap(([field, value]): [number, string][] => {
      const items = Array.isArray(value) ? value : [value];
      const isList = own(this.component.fieldTypes, field)?.kind === 'list';
      if (
        value !== null &&
        typeof value === 'object' &&
        (!isList || items.some((item) => typeof item === 'object' || /[,;\n]/.test(String(item))))
      ) {
        const hint = `A cell holds text, or with \`${field}: { list: text }\` under \`fields\`, items that have no commas.`;
        throw new Fault('not-editable', `a cell cannot hold this value of ${field}`, hint);
      }
      const column = this.#fields.indexOf(field);
      return column < 0 ? [] : [[column, printed(value).replace(/\r\n?/g, '\n')]];
    });
    return texts.sort(([a], [b]) => a - b);
  }

  /** A cell in the manner of `model`. Only the cell that it replaces hands on quotes that it needed. */
  #typed(cell: string, model = '', isReplaced = false): string {
    const needsQuotes = (text: string) => text.includes(this.#delimiter) || /["\n]/.test(text);
    const [, lead = '', inner] = /^( *)(?:"([\s\S]*)"\s*$)?/.exec(model) ?? [];
    const isQuoted = needsQuotes(cell) || (inner !== undefined && (!needsQuotes(inner) || (isReplaced && cell !== '')));
    const padding = model.trim() === '' || cell === '' ? '' : lead;
    return padding + (isQuoted ? `"${cell.replaceAll('"', '""')}"` : cell);
  }

  #verify(before: string, after: string, meant: [column: number, text: string][][]): void {
    const read = (text: string) => csvCells(text, this.#delimiter).map((cells) => cells.map((cell) => cell.trim()));
    const expected = read(before).map((cells, row) => {
      for (const [column, text] of meant[row] ?? []) cells[column] = text.trim();
      return Array.from(cells, (cell) => cell ?? '');
    });
    if (!isDeepStrictEqual(read(after), expected)) throw cannotKeep();
  }
}
