// Making decks of a spreadsheet's sheets, as they were shown to be read.
import { posix } from 'node:path';
import { stringify } from 'yaml';
import type { Action } from '../edit/action.ts';
import { addComponent, addGame } from '../edit/components.ts';
import { Drafts } from '../edit/drafts.ts';
import { Games } from '../edit/games.ts';
import { SPREADSHEET_FILE, WORKBOOK_FILE } from '../load/files/file-names.ts';
import { ProjectFiles } from '../load/files/project-files.ts';
import { deckYaml } from '../load/spreadsheet/deck-yaml.ts';
import { errorsIn, Fault, unlessFaulty } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { readWithRecords, type SheetSettings } from './inspect/sheet-reading.ts';

export interface SheetDeck extends SheetSettings {
  sheet: string;
  title: string;
}

export interface SheetDecks {
  /** A game that there is, or the title of a new one. */
  game: { id: string } | { title: string };
  decks: SheetDeck[];
  /** A workbook stays the source of its cards, which are otherwise written as YAML. */
  keepsWorkbook?: boolean;
}

/** The names of those that lie in the project's own folder. `~$` starts Excel's lock files. */
export function looseSpreadsheets(root: string): string[] {
  const listed = unlessFaulty(() => new ProjectFiles(root).list('.')) ?? [];
  return listed.flatMap(({ name, isFolder }) =>
    !isFolder && SPREADSHEET_FILE.test(name) && !/^(\.|~\$)/.test(name) ? name : [],
  );
}

/** Undefined unless it is one of those. */
export function looseSpreadsheet(root: string, name: string): Buffer | undefined {
  return looseSpreadsheets(root).includes(name) ? new ProjectFiles(root).bytes(name) : undefined;
}

/** The actions that make them, and the ids that they will have. Throws a Fault. */
export async function planSheetDecks(root: string, name: string, bytes: Buffer, wanted: SheetDecks) {
  const settings = Object.fromEntries(wanted.decks.map((deck) => [deck.sheet, deck]));
  const { reading, records } = await readWithRecords(name, bytes, settings);
  // These drafts are never written. They only find ids that are free.
  const games = new Games(new Drafts(root));
  const game = 'id' in wanted.game ? wanted.game.id : await addGame(games.drafts, wanted.game.title);
  const actions: Action[] = 'id' in wanted.game ? [] : [{ do: 'add-game', title: wanted.game.title }];
  const { data, origin } = await games.load(game);
  const folder = `data/cards/${game}`;
  // One that lies in the project is read where it is, so that there is one copy to change, and its pictures are found.
  const route = unlessFaulty(() => looseSpreadsheet(root, name))?.equals(bytes) ? posix.relative(folder, '.') : '';
  let source = route && posix.join(route, name);
  const ids: string[] = [];
  for (const { sheet, title, header, columns = {} } of wanted.decks) {
    const [shown, table] = [reading.sheets.find((one) => one.sheet === sheet), records.get(sheet)];
    const [error] = errorsIn([...reading.diagnostics, ...(shown?.diagnostics ?? [])]);
    if (error) throw new Fault(error.code, error.message, error.hint);
    if (!shown?.cards || !table)
      throw new Fault('missing-key', `${quote(sheet || name)} has no cards`, 'Put a card on each row under a header.');
    const id = await addComponent(games, game, title, 'deck');
    let text = stringify({ title });
    if (WORKBOOK_FILE.test(name) && !wanted.keepsWorkbook) text += deckYaml(table, route, shown.diagnostics);
    else {
      if (!source) {
        source = id + posix.extname(name).toLowerCase();
        actions.push({ do: 'file', file: `${folder}/${source}`, base64: bytes.toString('base64') });
      }
      const stated = Object.keys(columns).length > 0 ? columns : undefined;
      text += stringify({ cards: source, sheet: sheet || undefined, header, columns: stated });
    }
    actions.push({ do: 'text', file: `${folder}/${id}.yaml`, was: null, text });
    if (data.contents !== undefined)
      actions.push({ do: 'values', file: origin.source.file, edits: [{ path: ['contents', id], set: shown.copies }] });
    ids.push(id);
  }
  return { actions, game, ids };
}
