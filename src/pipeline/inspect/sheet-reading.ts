import { posix } from 'node:path';
import { ArtStore } from '../../engine/art/store.ts';
import { diskWith } from '../../load/files/disk.ts';
import { SPREADSHEET_FILE } from '../../load/files/file-names.ts';
import { parseHeaderRows } from '../../load/files/header-rows.ts';
import { ProjectFiles } from '../../load/files/project-files.ts';
import { createGame } from '../../load/game/game.ts';
import { createComponent } from '../../load/records/component.ts';
import { buildEntries } from '../../load/records/entries.ts';
import { filledCells, type SheetCells } from '../../load/spreadsheet/grid.ts';
import { readSheets } from '../../load/spreadsheet/index.ts';
import { type Fate, Ledger } from '../../load/spreadsheet/ledger.ts';
import { readRecords, type SheetRecords } from '../../load/spreadsheet/records.ts';
import { judgeSheets } from '../../load/spreadsheet/sheets.ts';
import { type Diagnostic, Problems, UsageError } from '../../model/diagnostics/diagnostic.ts';
import { LIMITS } from '../../model/diagnostics/limits.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { wholeFile } from '../../model/diagnostics/origin.ts';
import { BUNDLED_PREFIX, namesArt } from '../../model/project/assets.ts';
import type { Entry } from '../../model/project/entry.ts';
import { RecordView } from '../../model/project/record-view.ts';
import { own, printed } from '../../model/value.ts';
import { Meter } from '../../syntax/cel/meter.ts';
import { tablesOf } from '../tables-read.ts';

const ROWS_SHOWN = 30;
const WORD_IN_BRACES = /(?<=(?<!\\)\{)[\p{L}\p{N}_-]+(?=\})/gu;

/** As the keys of these names in a deck file. */
export interface SheetSettings {
  header?: number | string;
  columns?: Record<string, string>;
}

export interface SheetReading {
  /** '' in a CSV or TSV. */
  sheet: string;
  /** Whether `build` would take it for a deck, and if not, why. It is read all the same, unless it is hidden. */
  isTaken: boolean;
  whyNot?: string;
  /** Its first rows. A cell has no `fate` if it is empty, or if an error stopped the reading. */
  rows: { text: string; fate?: Fate }[][];
  rowCount: number;
  /** The first and last row of its header, counted from 1. */
  header?: [number, number];
  /** One for each column from A to the last with a heading. Both are '' where it has none. */
  columns: { heading: string; field: string; mayBeCount?: true }[];
  /** Headings. */
  nameColumn?: string;
  countColumn?: string;
  cards: number;
  copies: number;
  /** What its cards name, and a game must have: the words in braces, and the files of pictures. */
  icons: string[];
  pictures: string[];
  diagnostics: Diagnostic[];
}

export interface SpreadsheetReading {
  sheets: SheetReading[];
  /** Why the file as a whole cannot be read. */
  diagnostics: Diagnostic[];
}

/** How a spreadsheet that is not yet saved would be read by a deck file for each sheet. `settings` are by the sheet's name. */
export async function readSpreadsheetBytes(
  name: string,
  bytes: Uint8Array,
  settings: Record<string, SheetSettings> = {},
): Promise<SpreadsheetReading> {
  return (await readWithRecords(name, bytes, settings)).reading;
}

/** The same, with each sheet's records by its name. */
export async function readWithRecords(name: string, bytes: Uint8Array, settings: Record<string, SheetSettings>) {
  if (!SPREADSHEET_FILE.test(name)) throw new UsageError(`${quote(name)} is not a .csv, .tsv, .xlsx or .ods file.`);
  const path = posix.basename(name.replaceAll('\\', '/'));
  const files = new ProjectFiles('.', diskWith(undefined, path, Buffer.from(bytes)));
  const problems = new Problems();
  const grids = (await readSheets(files, path, wholeFile(path), problems)) ?? [];
  const sheets: SheetReading[] = [];
  const records = new Map<string, SheetRecords | undefined>();
  for (const { grid, doubt } of judgeSheets(grids)) {
    const { records: read, ...reading } = await readSheet(grid, own(settings, grid.sheet ?? '') ?? {}, files);
    records.set(reading.sheet, read);
    sheets.push({ ...reading, isTaken: doubt === undefined, whyNot: doubt });
  }
  const unread = { isTaken: false, whyNot: 'it is hidden', rows: [], rowCount: 0, columns: [], cards: 0, copies: 0 };
  for (const sheet of grids[0]?.hiddenSheets ?? []) sheets.push({ sheet, ...unread, ...namedIn([]), diagnostics: [] });
  return { reading: { sheets, diagnostics: problems.list() }, records };
}

function namedIn(entries: readonly Entry[]): Pick<SheetReading, 'icons' | 'pictures'> {
  const texts = entries.flatMap(({ fields: { notes: _, ...shown } }) => Object.values(shown).flat().map(printed));
  return {
    icons: [...new Set(texts.flatMap((text) => text.match(WORD_IN_BRACES) ?? []))],
    pictures: [...new Set(texts.filter((text) => namesArt(text) && !text.startsWith(BUNDLED_PREFIX)))],
  };
}

async function readSheet(grid: SheetCells, { header, columns = {} }: SheetSettings, files: ProjectFiles) {
  const problems = new Problems();
  const document = { data: {}, origin: wholeFile(grid.file), pruned: false };
  const { origin } = document;
  const loading = { files, problems, game: createGame('deck', document, problems), meter: new Meter() };
  const deck = createComponent('deck', 'deck', document, 'poker', loading);
  const headerRows = header === undefined ? undefined : problems.attempt(origin, () => parseHeaderRows(header));
  const ledger = new Ledger(grid, {
    problems,
    types: {},
    names: [],
    stated: Object.entries(columns).map(([heading, field]) => ({ heading, field })),
    header: headerRows && { rows: headerRows, origin },
    settledBy: 'deck-file',
    mayHaveSides: true,
  });
  const records = await readRecords(ledger);
  const headings = ledger.header?.headings ?? [];
  for (const { heading } of (records && ledger.reading.stated?.filter(({ isFound }) => !isFound)) ?? [])
    problems.add(
      'unknown-key',
      origin,
      `there is no column ${quote(heading)}`,
      suggest(heading, filledCells(headings)),
    );
  deck.entries = await buildEntries(records?.rows ?? [], deck, loading);
  const { game } = loading;
  const [table] = tablesOf(deck, {
    game,
    view: new RecordView(game, []),
    art: new ArtStore(game.icons, files, problems),
  }).values();
  const diagnostics = problems.list();
  const mayBeCount = (heading: string) =>
    records?.mayBeCount &&
    diagnostics.some(
      ({ code, message }) => code === 'ambiguous-column' && message.startsWith(`${quote(heading)} may be the number`),
    );
  return {
    records,
    sheet: grid.sheet ?? '',
    rows: grid.rows
      .slice(0, ROWS_SHOWN)
      .map((cells, row) =>
        cells.slice(0, LIMITS.spreadsheetColumns).map((text, column) => ({ text, fate: ledger.fateOf(row, column) })),
      ),
    rowCount: grid.rows.length,
    header: ledger.header && ([ledger.header.top + 1, ledger.header.row + 1] as [number, number]),
    columns: headings.slice(0, headings.findLastIndex(Boolean) + 1).map((heading, at) => ({
      heading,
      field: ledger.fields[at] ?? '',
      ...(mayBeCount(heading) && { mayBeCount: true as const }),
    })),
    nameColumn: table?.nameColumn,
    countColumn: table?.countColumn,
    cards: table?.cards ?? 0,
    copies: table?.copies ?? 0,
    ...namedIn(deck.entries),
    diagnostics,
  };
}
