import { posix } from 'node:path';
import { type Problems, readOption } from '../../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { nearest, quote } from '../../model/diagnostics/message.ts';
import { keyWithin, textSource, wholeFile } from '../../model/diagnostics/origin.ts';
import { isBoard } from '../../model/project/board.ts';
import { type Component, copiesOf } from '../../model/project/component.ts';
import { type AnyComponent, type Game, isLoneDeck, type TableChoice } from '../../model/project/project.ts';
import { deckSchema } from '../../model/schema/component.ts';
import { isFields, type Value } from '../../model/value.ts';
import { Meter } from '../../syntax/cel/meter.ts';
import { checkSchema } from '../files/check-schema.ts';
import type { ComponentFile, Discovery } from '../files/discover.ts';
import { JSON_FILE, SPREADSHEET_FILE, WORKBOOK_FILE, YAML_FILE } from '../files/file-names.ts';
import { parseHeaderRows } from '../files/header-rows.ts';
import { textAt } from '../files/read-keys.ts';
import type { Loading } from '../loading.ts';
import { fillBox } from '../pieces/box.ts';
import { linkReferences } from '../records/references.ts';
import type { SheetChoice } from '../spreadsheet/sheets.ts';
import { readYaml, type YamlFile } from '../yaml/read.ts';
import { checkBase, checkPileNames, withBase } from './base-game.ts';
import { createGame, markDealt, rulebookPath } from './game.ts';
import { DECK } from './kinds.ts';

const MAY_HAVE_CHECKS = /(?:```|~~~)[^\S\n]*check/;

/**
 * A game of the project, with its components and rulebook. Undefined where its own file cannot be read, or its base.
 * `expansions` are those that it is being loaded for.
 */
export async function loadGame(
  id: string,
  discovery: Discovery,
  expansions: readonly string[] = [],
): Promise<Game | undefined> {
  const { files, problems } = discovery;
  const components = await discovery.componentsOf((game) => game === id);
  const game = await loadGameFile(id, discovery, expansions, loadGame);
  if (!game) return undefined;
  const split: ComponentFile[] = [];
  for (const one of components)
    split.push(...(await bySheet(one, { names: [one.id, one.kind.lists[0]], settledBy: 'new-deck-file' }, discovery)));
  const path = rulebookPath(id);
  const text = files.exists(path) ? problems.attempt(wholeFile(path), () => files.text(path)) : undefined;
  if (text !== undefined) game.rulebook = { text, origin: { source: textSource(path, text), path: [] } };
  await addComponents(game, split, discovery);
  // One that is too long is refused where it is laid out.
  if (game.rulebook && MAY_HAVE_CHECKS.test(game.rulebook.text) && game.rulebook.text.length <= LIMITS.rulebookLength)
    game.checks = await (await import('./checks.ts')).readChecks(game.rulebook, problems);
  return game;
}

/** What a game's own file says, over what its base's does. It has no components yet. */
export async function loadGameFile(
  id: string,
  discovery: Discovery,
  expansions: readonly string[] = [],
  loadBase: typeof loadGame = loadGameFile,
): Promise<Game | undefined> {
  const { files, games, problems } = discovery;
  const file = await readYaml(files, games.get(id) as string, problems);
  if (!file) return undefined;
  const document = checkSchema('game', file.value, file.origin, problems);
  const named = textAt(document, 'extends');
  const line = [...expansions, id];
  const isSound = named && problems.attempt(named.origin, () => checkBase(named.value, line, games));
  const base = isSound && (await loadBase(named.value, discovery, line));
  if (named && !base) return undefined;
  const game = createGame(id, base ? withBase(document, base) : document, problems);
  // What the base hides stays hidden, whatever more the expansion hides.
  if (base?.print.hide) game.print.hide = [...new Set([...base.print.hide, ...(game.print.hide ?? [])])];
  return { ...game, base };
}

/** A game made up round one deck, or one workbook of them, that has no project. */
export async function loadLoneDeck(deck: ComponentFile, discovery: Discovery, choice: TableChoice): Promise<Game> {
  const { sheet } = choice;
  const header = SPREADSHEET_FILE.test(deck.path) ? choice.header : undefined;
  const rows = header === undefined ? undefined : readOption('header', () => parseHeaderRows(header));
  const game = createGame(deck.id, { data: {}, origin: wholeFile(deck.path) }, discovery.problems);
  game.tableChoice = { sheet, header };
  await addComponents(
    game,
    await bySheet({ ...deck, header }, { sheet, header: rows?.[1], names: [], settledBy: 'options' }, discovery),
    discovery,
  );
  if (!WORKBOOK_FILE.test(deck.path)) game.title = game.components[0]?.title ?? game.title;
  return game;
}

/** The same target, from other files. Undefined where they do not have it. */
export async function loadAgain(
  known: Game,
  discovery: Discovery,
  choice: TableChoice = known.tableChoice ?? {},
): Promise<Game | undefined> {
  const { id, origin, outputName, focus } = known;
  const path = origin.source.file;
  if (isLoneDeck(known))
    return discovery.files.exists(path) ? loadLoneDeck({ kind: DECK, id, path }, discovery, choice) : undefined;
  const game = discovery.games.has(id) ? await loadGame(id, discovery) : undefined;
  return game && { ...game, outputName, focus };
}

/** A workbook that has several decks stands for a component for each. */
async function bySheet(
  file: ComponentFile,
  choice: SheetChoice,
  { files, problems }: Discovery,
): Promise<ComponentFile[]> {
  if (!WORKBOOK_FILE.test(file.path) || file.kind.lists.length > 1) return [file];
  const { decksOfWorkbook } = await import('../spreadsheet/index.ts');
  const decks = await decksOfWorkbook(files, file.path, choice, problems);
  return decks?.map((deck) => ({ ...file, ...deck, title: deck.sheet })) ?? [{ ...file, sheet: choice.sheet }];
}

async function addComponents(game: Game, found: ComponentFile[], discovery: Discovery): Promise<void> {
  const { files, problems } = discovery;
  const loading = { files, game, problems, meter: new Meter() };
  const inherited = game.base?.components ?? [];
  let copies = 0;
  for (const file of found) {
    const twin = [...inherited, ...game.components].find(({ id }) => id === file.id);
    if (twin) {
      problems.add(
        'duplicate-id',
        wholeFile(file.path),
        `${twin.origin.source.file} is also the component ${quote(file.id)}`,
        twin.game === game.id
          ? 'Rename one of the two files.'
          : "An expansion sees its base's components, so rename this file. To shuffle the two together, give both one `pile`.",
      );
      continue;
    }
    const component = await loadComponent(file, discovery, loading);
    game.components.push(component);
    const isWithinLimit = problems.attempt(component.origin, () =>
      checkLimit(
        copies + copiesOf(component),
        LIMITS.copiesInGame,
        'cards and pieces in one game',
        'Lower the counts, or split the game.',
      ),
    );
    if (isWithinLimit) copies += copiesOf(component);
    else Object.assign(component, { entries: [], incomplete: true });
  }
  // The kit is printed in the order of `contents`.
  const order = Object.keys(game.data.contents ?? {});
  const rank = ({ id }: Component) => (order.includes(id) ? order.indexOf(id) : order.length);
  const own = game.components.toSorted((a, b) => rank(a) - rank(b));
  game.components = [...inherited, ...own];
  linkReferences(loading);
  checkPileNames(game, problems);
  markDealt(game);
  for (const component of own) if (component.kind === 'pieces') fillBox(component, loading);
  for (const board of own.filter(isBoard)) (await import('../board/index.ts')).finishBoard(board, loading);
}

async function loadComponent(
  { kind, id, path, sheet, header, title }: ComponentFile,
  discovery: Discovery,
  loading: Loading,
): Promise<AnyComponent> {
  const isLoose = isLoneDeck(loading.game);
  const isDocument = YAML_FILE.test(path) || (isLoose && JSON_FILE.test(path));
  const file = isDocument ? await discovery.read(path) : undefined;
  if (file && !Array.isArray(file.value)) {
    const value = isLoose ? withoutForeignKeys(id, file, loading.problems) : file.value;
    return kind.load(id, checkSchema(kind.schema, value, file.origin, loading.problems), loading);
  }
  // A spreadsheet or a bare list stands for a component that does nothing but include it.
  const isUnreadable = isDocument && !file;
  return kind.load(
    id,
    {
      data: isUnreadable
        ? {}
        : {
            [kind.lists[0]]: posix.basename(path),
            ...(sheet !== undefined && { sheet }),
            ...(header && { header }),
            ...(title && { title }),
          },
      origin: wholeFile(path),
      pruned: isUnreadable,
    },
    loading,
  );
}

/** A loose file may have been written for another program. A key that is nearly a deck's is left for the schema to refuse. */
function withoutForeignKeys(id: string, { value, origin }: YamlFile, problems: Problems): Value {
  if (!isFields(value) || !Array.isArray(value.cards)) return value;
  const known = Object.keys(deckSchema.properties as object);
  const foreign = Object.keys(value).filter((key) => !known.includes(key) && nearest(key, known) === undefined);
  const allow = [value.allow ?? []].flat().map(String);
  for (const key of foreign)
    problems.add(
      'skipped-cells',
      keyWithin(origin, key),
      `${quote(key)} is left out, as it is not a key of a deck`,
      'If it holds cards, move them under `cards`. If not, delete it, or add `allow: skipped-cells`.',
      { component: { id, game: id, allow } },
    );
  return foreign.length > 0
    ? Object.fromEntries(Object.entries(value).filter(([key]) => !foreign.includes(key)))
    : value;
}
