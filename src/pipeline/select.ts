import { hasErrors, type Problems, readOption, UsageError } from '../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../model/diagnostics/message.ts';
import { type Item, recordIdOf } from '../model/face/item.ts';
import { withPileBacks } from '../model/face/item-sides.ts';
import { slug } from '../model/names.ts';
import { checkOptionsApply, type PrintOptions } from '../model/print.ts';
import { isBoard } from '../model/project/board.ts';
import { findPrintedEntry } from '../model/project/directory.ts';
import { type Game, ownComponents } from '../model/project/project.ts';
import { SIDE_FIELDS } from '../model/project/sides.ts';
import { type Fields, isFields } from '../model/value.ts';
import type { Kit } from './kit.ts';
import { isSound } from './prepare.ts';
import { printedItems } from './printed.ts';

export interface Selection {
  /** `ID`, `ID/RECORD`, `ID/RECORD#COPY` or `ID/TILE`; `rulebook` is the rulebook. Default: everything. */
  only?: readonly string[];
  /** Leaves out what a table of this size does not use. */
  players?: number;
}

const RULEBOOK = 'rulebook';

/** The kits cut down to what was asked for. One with nothing left is dropped. */
export function selectFrom(kits: readonly Kit[], { only, players }: Selection): Kit[] {
  for (const typed of only ?? []) checkSelector(typed, kits);
  const selected = kits.map((kit) => {
    checkPlayers(kit.game, players);
    return narrowedKit(kit, { only, players });
  });
  const remaining = selected.filter(({ items, rulebook }) => !only || items.length + rulebook.length > 0);
  if (only && remaining.length === 0)
    throw new UsageError(`--only: ${only.join(',')} selects nothing that is printed.`);
  return remaining;
}

/** What goes into a PDF. */
export async function selectPrinted(kits: readonly Kit[], options: PrintOptions & Selection): Promise<Kit[]> {
  checkHiddenFields(kits, options);
  for (const { settings } of kits) checkOptionsApply(options, settings);
  return selectFrom(await Promise.all(kits.map((kit) => withNamedTiles(kit, options))), options);
}

/** The sound kits among those that `select` gives. Where there are errors, an option may be wrong only for what could not be read. */
export async function soundOf(select: () => Promise<Kit[]>, problems: Problems): Promise<Kit[]> {
  try {
    return (await select()).filter(isSound);
  } catch (error) {
    if (error instanceof UsageError && hasErrors(problems.list())) return [];
    throw error;
  }
}

/** The kit, with a board or mat cut into tiles where `only` may name one of those. */
export async function withNamedTiles(kit: Kit, { only = [] }: Selection): Promise<Kit> {
  const ids = only.filter((typed) => !kit.items.some(selector(typed))).map((typed) => typed.split('/')[0]);
  const tiled = kit.items.map((item) =>
    ids.includes(item.component.id) ? printedItems({ ...kit, items: [item] }) : [item],
  );
  return ids.length === 0 ? kit : { ...kit, items: (await Promise.all(tiled)).flat() };
}

/** Cuts a kit down, without asking whether what is named exists. */
export function narrowedKit(kit: Kit, { only, players }: Selection): Kit {
  const tests = only?.map(selector);
  const items = withPileBacks(kit.items, kit.settings).filter(
    (item) => (item.entry?.minPlayers ?? 0) <= (players ?? Infinity) && (tests?.some((test) => test(item)) ?? true),
  );
  return { ...kit, items, rulebook: (only?.includes(RULEBOOK) ?? true) ? kit.rulebook : [] };
}

function selector(typed: string): (item: Item) => boolean {
  const [id = '', ...rest] = typed.split('/');
  const record = rest.join('/');
  // A name picks every record that has it, such as one card for each seat.
  const isNamed = (item: Item, name: string) =>
    [name, slug(name)].includes(recordIdOf(item)) || item.entry?.id === name || slug(item.name) === slug(name);
  const [, numbered = '', copy] = /^(.+)#(\d+)$/.exec(record) ?? [];
  return (item) =>
    item.component.id === id &&
    (record === '' || (item.copy === Number(copy) && isNamed(item, numbered)) || isNamed(item, record));
}

function checkSelector(typed: string, kits: readonly Kit[]): void {
  const [id = '', ...rest] = typed.split('/');
  const record = rest.join('/');
  if (typed !== RULEBOOK)
    checkComponent(
      id,
      kits.map(({ game }) => game),
    );
  const items = kits.flatMap((kit) => kit.items.filter(({ component }) => component.id === id));
  if (items[0]?.component.kind === 'board' && !items.some(selector(typed)))
    throw new UsageError(
      `--only: ${id} has no tile ${quote(record)}. ${suggest(
        record,
        items.map((item) => item.id),
      )}`,
    );
  const owner = kits.find(({ game }) => game.directory.has(id));
  if (record !== '' && owner && !items.some(selector(typed)))
    readOption('only', () => findPrintedEntry(owner.game, id, record));
}

/** Refuses an id given to `--only` that is no game's component. */
export function checkComponent(id: string, games: readonly Game[]): void {
  const ids = games.flatMap(ownComponents).map((component) => component.id);
  if (!ids.includes(id)) throw new UsageError(`--only: there is no component ${quote(id)}. ${suggest(id, ids)}`);
}

/** A misspelt `--hide` would print what was meant to be left off, and a misspelt `--show` the reverse. */
export function checkHiddenFields(kits: readonly Kit[], options: Pick<PrintOptions, 'hide' | 'show'>): void {
  for (const option of ['hide', 'show'] as const) {
    if (!options[option]) continue;
    const fields = fieldsOf(kits.map(({ game }) => game));
    const unknown = [options[option]].flat().find((field) => !fields.has(field));
    if (unknown !== undefined)
      throw new UsageError(`--${option}: no record has a field ${quote(unknown)}. ${suggest(unknown, fields)}`);
  }
}

/** The names that can be hidden. */
export const fieldsOf = (games: readonly Game[]) => new Set(games.flatMap(recordsOf).flatMap(Object.keys));

/** The fields of every record, of a board's links and tracks too, and of each further side of a piece. */
function recordsOf({ components, directory }: Game): Fields[] {
  const parts = components.filter(isBoard).flatMap((board) => Object.values(board.parts));
  const entries = [...directory.values(), ...parts.map((part) => part.entries)].flat();
  return entries.flatMap(({ fields }) =>
    [fields, ...SIDE_FIELDS.flatMap((side) => fields[side] ?? [])].filter(isFields),
  );
}

export function checkPlayers(game: Game, players: number | undefined): void {
  const { min = 1, max = Infinity } = game.players ?? {};
  if (players === undefined || (Number.isInteger(players) && players >= min && players <= max)) return;
  const range = min === max ? min : `${min} ${max === Infinity ? 'or more' : `to ${max}`}`;
  throw new UsageError(`--players: ${game.id} is for ${range} players, not ${players}.`);
}
