import { posix } from 'node:path';
import { Discovery, stemOf } from '../load/files/discover.ts';
import { SPREADSHEET_FILE, YAML_FILE } from '../load/files/file-names.ts';
import { Fault, Problems } from '../model/diagnostics/diagnostic.ts';
import { quote } from '../model/diagnostics/message.ts';
import { slug } from '../model/names.ts';
import { copiesOf } from '../model/project/component.ts';
import { findComponent } from '../model/project/directory.ts';
import { isLoneDeck } from '../model/project/project.ts';
import type { Fields } from '../model/value.ts';
import { isDeviceName } from '../support/paths.ts';
import type { ComponentKind } from './action.ts';
import type { Drafts } from './drafts.ts';
import type { Games } from './games.ts';
import { cannotKeep } from './refusal.ts';
import { insertion, lineStart } from './splice.ts';
import { outlineOf } from './yaml/outline.ts';
import { editValues } from './yaml/values.ts';

const LONGEST_ID = 60;

/** What each kind needs besides a title, to be whole. */
const STARTERS: Record<ComponentKind, Fields> = {
  deck: { size: 'poker', fields: { text: 'text?' }, cards: [{ name: 'New card' }] },
  token: { kind: 'token', size: '20mm', shape: 'circle', pieces: [{ name: 'Token' }] },
  tile: { kind: 'tile', size: '60mm', pieces: [{ name: 'Tile' }] },
  standee: { kind: 'standee', pieces: [{ name: 'Figure' }] },
  mat: { kind: 'mat' },
  form: { kind: 'form', parts: [{ lines: 6 }] },
  die: { kind: 'die', pieces: [{ name: 'Die', faces: [1, 2, 3, 4, 5, 6] }] },
  box: { kind: 'box', size: 'poker', depth: '20mm' },
  page: { kind: 'page' },
  grid: {
    cell: '22mm',
    legend: { '.': { kind: 'floor' }, '#': { kind: 'pillar', blocks: true } },
    map: `${'. '.repeat(7)}.\n`.repeat(8),
  },
  map: {
    size: '270mm x 190mm',
    places: [
      { name: 'Start', at: ['60mm', '95mm'] },
      { name: 'Goal', at: ['210mm', '95mm'] },
    ],
    links: [['start', 'goal']],
  },
};

const FOLDERS: Partial<Record<ComponentKind, string>> = { deck: 'cards', grid: 'boards', map: 'boards' };

function freeId(title: string, otherwise: string, isTaken: (id: string) => boolean): string {
  if (title.trim() === '') throw new Fault('bad-value', `a ${otherwise} needs a title`, 'Type one.');
  const stem = slug([...title].slice(0, LONGEST_ID).join('')) || otherwise;
  let id = stem;
  for (let number = 2; isTaken(id) || isDeviceName(id); number++) id = `${stem}-${number}`;
  return id;
}

async function createYaml(drafts: Drafts, file: string, content: Fields): Promise<void> {
  drafts.create(file, '');
  await editValues(drafts, file, [{ path: [], set: content }]);
}

/** Gives its id. */
export async function addGame(drafts: Drafts, title: string): Promise<string> {
  const taken = [...new Discovery(drafts.files, new Problems()).games.keys()].map((id) => id.toLowerCase());
  const id = freeId(title, 'game', (one) => taken.includes(one));
  await createYaml(drafts, `data/games/${id}.yaml`, { title });
  return id;
}

/** Gives its id. */
export async function addComponent(games: Games, gameId: string, title: string, kind: ComponentKind): Promise<string> {
  const { drafts } = games;
  const game = await games.load(gameId);
  if (isLoneDeck(game))
    throw new Fault('not-editable', `${quote(gameId)} is one file, and has no place for more`, 'Add a game first.');
  const files = ['cards', 'pieces', 'boards'].flatMap((folder) => drafts.files.list(`data/${folder}/${gameId}`));
  const taken = [...game.directory.keys(), ...files.map(({ name }) => stemOf(name))].map((id) => id.toLowerCase());
  const id = freeId(title, kind, (one) => taken.includes(one));
  await createYaml(drafts, `data/${FOLDERS[kind] ?? 'pieces'}/${gameId}/${id}.yaml`, {
    title,
    ...STARTERS[kind],
  });
  if (game.data.contents !== undefined && kind !== 'page') {
    const set = copiesOf(findComponent((await games.load(gameId)).components, id));
    await editValues(drafts, game.origin.source.file, [{ path: ['contents', id], set }]);
  }
  return id;
}

/**
 * The YAML file that can hold a component's own keys. A bare list is given `cards:` or `pieces:`, and a spreadsheet or
 * JSON file a deck file beside it. Any other file is given back as it is.
 */
export async function fileWithKeys(drafts: Drafts, file: string): Promise<string> {
  const key = /^data\/(cards|pieces)\/[^/]+\/[^/]+$/.exec(file)?.[1];
  const isYaml = YAML_FILE.test(file);
  if (isYaml && !/^(\s*(#.*|---)\n)*\s*(-\s|\[)/.test(drafts.text(file))) return file;
  if (key === undefined) {
    if (!SPREADSHEET_FILE.test(file)) return file;
    throw new Fault('not-editable', `${file} has no deck file to hold this`, 'Put it in a game, under data/cards.');
  }
  const own = isYaml ? file : file.replace(/\.\w+$/, '.yaml');
  if (!isYaml && drafts.files.exists(own) && drafts.text(own).includes(posix.basename(file))) return own;
  // A list that another file includes must stay a list.
  const components = await new Discovery(drafts.files, new Problems()).componentsOf(
    (game) => game === file.split('/')[2],
  );
  if (!components.some(({ path }) => path === file))
    throw new Fault('not-editable', `${file} holds only records`, 'Set this in the file that names it.');
  if (!isYaml) {
    await createYaml(drafts, own, { [key]: posix.basename(file) });
    return own;
  }
  const text = drafts.text(file);
  const run = outlineOf(text, []);
  if (!run) throw cannotKeep();
  const indents = Array.from(text.slice(run.start, run.end).matchAll(/\n(?=.)/g), ({ index }) =>
    insertion(run.start + index + 1, '  '),
  );
  drafts.splice(
    file,
    run.form === 'flow'
      ? [insertion(run.start, `${key}: `), ...indents]
      : [insertion(lineStart(text, run.start), `${key}:\n`)],
  );
  return file;
}
