import { cardParts } from '../layout/builtin/card-parts.ts';
import { type RoleContext, rolesOf } from '../layout/builtin/roles.ts';
import type { TableFacts } from '../model/diagnostics/origin.ts';
import type { Component } from '../model/project/component.ts';
import type { Entry } from '../model/project/entry.ts';
import { nameFieldOf } from '../model/project/field-names.ts';
import { isLoneDeck, ownComponents } from '../model/project/project.ts';
import { groupBy } from '../support/group-by.ts';

/** What was made of one sheet, or of a file that has none. */
export interface TableRead {
  file: string;
  sheet?: string;
  /** The first and last row of a spreadsheet's header. */
  header?: [number, number];
  /** What stands above the header as its title, and is not printed. */
  titles: string[];
  /** How many records it gave, and the sum of their counts. */
  cards: number;
  copies: number;
  /** The headings of the columns that name the cards and count them, where there are such. */
  nameColumn?: string;
  countColumn?: string;
}

export interface TablesReport {
  /** What was read of the targets that belong to no game, and of any table that has titles. */
  tables: TableRead[];
  /** The sheets of any workbook that were not. */
  sheetsLeftOut: { file: string; sheet: string }[];
}

/** Enough cards to tell which column heads most of them. */
const SAMPLE = 20;

/** Each of a deck's tables, by its facts. */
export function tablesOf(component: Component, context: RoleContext): Map<TableFacts, TableRead> {
  const tables = new Map<TableFacts, TableRead>();
  for (const [{ file, table }, entries] of groupBy(component.entries, ({ origin }) => origin.source)) {
    if (!table) continue;
    const { sheet, header, titles = [], headings } = table;
    tables.set(table, {
      file,
      sheet,
      header,
      titles,
      cards: entries.length,
      copies: entries.reduce((sum, { count }) => sum + count, 0),
      nameColumn: headings.get(nameField(entries, component, context)),
      countColumn: headings.get('count'),
    });
  }
  return tables;
}

/** The built-in card chooses its heading record by record, so it is asked. */
function nameField(entries: Entry[], component: Component, context: RoleContext): string {
  const fieldOf = (entry: Entry) =>
    component.template === undefined
      ? cardParts(rolesOf(entry.fields, entry, component, context), component).heading.field
      : (nameFieldOf(entry.fields) ?? '');
  return [...groupBy(entries.slice(0, SAMPLE), fieldOf)].sort(([, a], [, b]) => b.length - a.length)[0]?.[0] ?? '';
}

/** Of a loose file, all that was guessed. Of a game's, only what is not printed: titles, and the sheets that nothing reads. */
export function reportTables(contexts: RoleContext[]): TablesReport {
  const read = contexts.flatMap((context) =>
    ownComponents(context.game).flatMap((one) => {
      const parts = one.kind === 'board' ? Object.values(one.parts) : [one];
      const isLoose = isLoneDeck(context.game);
      return parts.flatMap((part) =>
        Array.from(tablesOf(part, context), ([facts, table]) => ({ facts, table, isLoose })),
      );
    }),
  );
  const sheetsLeftOut = [...groupBy(read, ({ table }) => table.file)].flatMap(([file, taken]) =>
    (taken[0]?.facts.sheets ?? [])
      .filter((sheet) => !taken.some(({ table }) => table.sheet === sheet))
      .map((sheet) => ({ file, sheet })),
  );
  return {
    tables: read.flatMap(({ table, isLoose }) => (isLoose || table.titles.length > 0 ? table : [])),
    sheetsLeftOut,
  };
}
