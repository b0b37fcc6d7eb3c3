import { posix } from 'node:path';
import type { Action } from '../edit/action.ts';
import { WORKBOOK_FILE } from '../load/files/file-names.ts';
import { type Diagnostic, UsageError } from '../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../model/diagnostics/message.ts';
import type { Face } from '../model/face/face.ts';
import type { Component, Deck } from '../model/project/component.ts';
import { type Game, isLoneDeck, ownComponents } from '../model/project/project.ts';
import type { Fields } from '../model/value.ts';
import { applyActions } from './edit.ts';
import type { Kit } from './kit.ts';
import { allLooks, type LookFile, type LookSummary } from './looks/catalogue.ts';
import { fitLook, tryOn } from './looks/fitting.ts';
import { prepareKits } from './prepare.ts';

export type { LookSummary };

/** Besides the fullest, this many records are drawn before a look is written. */
const MOST_TRIED = 500;

export interface LookOptions {
  /** The project's folder. Default: the current one. */
  root?: string;
  /** With none, the looks are only listed. */
  name?: string;
  /** The deck, as `GAME/ID`. */
  target?: string;
}

export interface LookResult {
  /** Whether the look was written, or only the list was asked for. */
  ok: boolean;
  /** Why it was not written, or else all that `check` says of the game as it is now. */
  diagnostics: Diagnostic[];
  looks: LookSummary[];
  /** From the project's folder. */
  written: string[];
}

/** Lists the looks, or writes one as ordinary templates for a deck's own fields. Never overwrites a template. */
export async function look({ root = '.', name, target }: LookOptions = {}): Promise<LookResult> {
  const looks = listLooks();
  if (name === undefined && target === undefined) return { ok: true, diagnostics: [], looks, written: [] };
  findLook(name ?? '');
  const [game, id, ...more] = target?.split('/') ?? [];
  if (!game || !id || more.length > 0)
    throw new UsageError(
      `Name the deck as GAME/ID: for data/cards/harbour/crew.csv, kitpress look ${name} harbour/crew`,
    );
  const { kits, problems } = await prepareKits({ root, targets: [game] });
  const [kit] = kits;
  // What could not be read would have no place on the cards.
  if (!kit || findDeck(kit.game, id).incomplete) return { ok: false, diagnostics: problems.list(), looks, written: [] };
  const outcome = await applyActions(root, await lookActions(kit, id, name as string), [kit.game]);
  if (!outcome.ok) return { ok: false, diagnostics: outcome.diagnostics, looks, written: [] };
  const { diagnostics } = await (await import('./check.ts')).check({ root, targets: [game] });
  return { ok: true, diagnostics, looks, written: outcome.written };
}

export function listLooks(): LookSummary[] {
  return allLooks().map(({ name, title, description }) => ({ name, title, description }));
}

/** A few of a deck's cards, and their back, as they would be in a look. Nothing is written. */
export async function lookFaces(kit: Kit, id: string, name: string): Promise<{ fronts: Face[]; back?: Face }> {
  const deck = findDeck(kit.game, id);
  const fitting = await fitLook(kit, deck, findLook(name));
  const { items } = await tryOn(fitting, deck, fitting.telling, kit);
  return { fronts: items.slice(0, fitting.telling.length).map(({ front }) => front), back: items[0]?.back };
}

/** What choosing a look does, as one step for `applyActions`. */
export async function lookActions(shown: Kit, id: string, name: string): Promise<Action[]> {
  const kit = await inFull(shown);
  const { game } = kit;
  const deck = findDeck(game, id);
  const { outfit, front, back, sharers } = await fitLook(kit, deck, findLook(name), deck.entries.slice(0, MOST_TRIED));
  const keysOf = (one: Component): Fields => ({
    ...(one === deck && { template: front }),
    ...(back && sharers.some((sharer) => sharer === one) && { back }),
  });
  const changed = new Set([deck, ...sharers].map(({ origin }) => origin.source.file));
  const fonts = Object.entries(outfit.fonts).map(([family, set]) => ({ path: ['fonts', family], set }));
  return [
    ...Array.from(
      outfit.files,
      ([file, content]): Action =>
        /\.(yaml|md)$/.test(file)
          ? { do: 'text', file, was: null, text: content.toString() }
          : { do: 'file', file, base64: content.toString('base64') },
    ),
    ...(fonts.length > 0 ? [{ do: 'values' as const, file: game.origin.source.file, edits: fonts }] : []),
    ...ownComponents(game).flatMap((one) => (changed.has(one.origin.source.file) ? setKeys(one, keysOf(one)) : [])),
  ];
}

/** A template outlives what is hidden or translated today, so it is written for the whole game, in its own words. */
async function inFull(kit: Kit): Promise<Kit> {
  const { game, settings, context } = kit;
  if (settings.hide.length === 0 && !game.translation) return kit;
  const { kits } = await prepareKits({
    root: context.project.files.root,
    targets: [game.id],
    show: game.print.hide?.slice(),
  });
  return kits[0] ?? kit;
}

/** Once a deck file names a workbook, its other sheets are no longer decks by themselves. So each gets a file. */
function setKeys({ id, origin, data }: Component, keys: Fields): Action[] {
  const { file } = origin.source;
  if (!WORKBOOK_FILE.test(file) || data.sheet === undefined)
    return [{ do: 'values', file, edits: Object.entries(keys).map(([key, set]) => ({ path: [key], set })) }];
  const own = posix.join(posix.dirname(file), `${id}.yaml`);
  return [
    { do: 'text', file: own, was: null, text: '' },
    { do: 'values', file: own, edits: [{ path: [], set: { ...data, ...keys } }] },
  ];
}

function findLook(name: string): LookFile {
  const found = allLooks().find((one) => one.name === name);
  if (found) return found;
  const names = allLooks().map((one) => one.name);
  throw new UsageError(`There is no look ${quote(name)}. ${suggest(name, names)}`);
}

function findDeck(game: Game, id: string): Deck {
  if (isLoneDeck(game))
    throw new UsageError('A look is kept in a project. Run `kitpress init`, and put this file under data/cards/GAME.');
  const found = game.components.find((one) => one.id === id);
  const decks = ownComponents(game).flatMap((one) => (one.kind === 'deck' ? one.id : []));
  if (!found) throw new UsageError(`${game.id} has no deck ${quote(id)}. ${suggest(id, decks)}`);
  if (found.kind !== 'deck') throw new UsageError(`Looks are for decks of cards, and ${quote(id)} is not one.`);
  if (found.game !== game.id)
    throw new UsageError(`${quote(id)} belongs to the base game. Name it as ${found.game}/${id}.`);
  return found;
}
