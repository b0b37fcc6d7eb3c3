import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { check, translate } from '../src/index.ts';
import { SQUARE_SVG } from './support/cards.ts';
import { DECK, project, writeFiles } from './support/project.ts';

const probe = vi.hoisted(() => ({ ignoreCase: false, asked: 0, compared: 0 }));

vi.mock('fastest-levenshtein', async (original) => {
  const actual = await original();
  const distance = (a, b) => {
    probe.compared++;
    return actual.distance(a, b);
  };
  return { distance };
});

// A disk that counts what it is asked, and can find a name in any case, as those of Windows and macOS do.
vi.mock('../src/load/files/disk.ts', async (original) => {
  const actual = await original();
  const folderDisk = (root) => {
    const disk = actual.folderDisk(root);
    const inAnyCase = (folder, name) => {
      const names = disk.stat(folder)?.isDirectory() ? readdirSync(join(root, folder)) : [];
      return join(folder, names.find((one) => one.toLowerCase() === name.toLowerCase()) ?? name);
    };
    const watched = (method) => (path) => {
      probe.asked++;
      return method(probe.ignoreCase ? path.split('/').reduce(inAnyCase, '') : path);
    };
    return Object.fromEntries(Object.entries(disk).map(([name, method]) => [name, watched(method)]));
  };
  return { ...actual, folderDisk };
});

afterEach(() => {
  probe.ignoreCase = false;
});

const GAME = 'data/games/g.yaml';
const FILES = {
  'art/Owl.svg': SQUARE_SVG,
  'art/Big.ttf': '',
  'lists/Rows.csv': 'name,cost\nA,1\n',
  'lists/More.yaml': '- name: B\n',
  'templates/Fancy.yaml': 'background: red',
  'templates/t.yaml': 'image: "{{art}}"\nimage-fallback: game-icons:cat',
  [DECK]: 'cards: [{ name: A }]',
};
const inFolder = (folder, art) => ({
  [DECK]: `template: t\nfields: { art: { type: image, folder: '${folder}' } }\ncards: [{ name: A, art: '${art}' }]`,
});

/** Each place that names a file: the file, the way to the top of the project from there, and what is typed. */
const NAMERS = [
  ['a picture', 'art/Owl.svg', '../../../', (path) => ({ [DECK]: `cards: [{ name: A, art: '${path}' }]` })],
  [
    'one with a stand-in',
    'art/Owl.svg',
    '../../../',
    (path) => ({ [DECK]: `template: t\ncards: [{ art: '${path}' }]` }),
  ],
  ['an icon', 'art/Owl.svg', '../../', (path) => ({ [GAME]: `title: G\nicons: { owl: '${path}' }` })],
  ['a font', 'art/Big.ttf', '../../', (path) => ({ [GAME]: `title: G\nfonts: { big: '${path}' }` })],
  ['a spreadsheet', 'lists/Rows.csv', '../../../', (path) => ({ [DECK]: `cards: '${path}'` })],
  ['an include', 'lists/More.yaml', '../../../', (path) => ({ [DECK]: `cards: [{ name: A }]\ninclude: ['${path}']` })],
  ["a rulebook's picture", 'art/Owl.svg', '../../', (path) => ({ 'data/rulebooks/g.md': `# Rules\n\n![](${path})` })],
];

/** What is said of a project, which must be the same on both kinds of disk. */
async function everywhere(root) {
  const { diagnostics } = await check({ root });
  probe.ignoreCase = true;
  expect((await check({ root })).diagnostics).toEqual(diagnostics);
  probe.ignoreCase = false;
  return diagnostics;
}
const saidOf = (files) => everywhere(project({ ...FILES, ...files }));

describe.each(NAMERS)('%s', (_, path, up, naming) => {
  const [folder, name] = path.split('/');

  test.each([
    [path.toLowerCase(), name],
    [`${folder.toUpperCase()}/${name}`, path],
  ])('named as %s is missing on every system', async (typed, meant) => {
    expect(await saidOf(naming(up + typed))).toMatchObject([
      { code: 'missing-file', hint: `Did you mean "${meant}"?` },
    ]);
  });

  test('named by a full path is told the one to type, wherever the project was', async () => {
    const root = project(FILES);
    for (const home of [root, 'C:/Users/me/game', '~/game'])
      expect(await everywhere(writeFiles(root, naming(`${home}/${path}`)))).toMatchObject([
        { code: 'outside-project', message: expect.stringContaining('is a full path'), hint: `Write ${up}${path}` },
      ]);
  });
});

test.each([
  [{ [DECK]: 'template: fancy\ncards: [{ name: A }]' }, 'Did you mean "Fancy"?'],
  [{ [DECK]: "template: '/home/me/game/templates/Fancy.yaml'\ncards: [{ name: A }]" }, 'Write Fancy'],
  [inFolder('../../../Art', 'Owl'), 'Did you mean "art"?'],
  [inFolder('../../../art', 'owl.svg'), 'Did you mean "Owl.svg"?'],
  [inFolder('D:\\game\\art', 'Owl'), 'Write ../../../art'],
  [inFolder('../../../art', 'D:\\game\\art\\Owl.svg'), 'Write Owl.svg'],
])('%j is one error on every system', async (files, hint) => {
  expect(await saidOf(files)).toMatchObject([{ severity: 'error', hint }]);
});

test('a catalogue in other capitals is not written over', async () => {
  const root = project({ ...FILES, 'data/translations/g/pt-br.po': '# mine\n' });
  probe.ignoreCase = true;
  expect((await translate({ root, lang: 'pt-BR' })).diagnostics).toMatchObject([{ hint: 'Did you mean "pt-br.po"?' }]);
  expect(readdirSync(join(root, 'data/translations/g'))).toEqual(['pt-br.po']);
  expect(readFileSync(join(root, 'data/translations/g/pt-br.po'), 'utf8')).toBe('# mine\n');
});

describe('twice the cards take no more than about twice the work', () => {
  async function workFor(total, keys, template) {
    const numbers = Array.from({ length: total }, (_, number) => number);
    const root = project({
      [DECK]: `template: t\n${keys}\ncards:\n${numbers.map((n) => `  - { name: C${n}, art: beast-${n} }\n`).join('')}`,
      'templates/t.yaml': template,
      ...Object.fromEntries(numbers.slice(total / 2).map((n) => [`art/beast-${n}.svg`, SQUARE_SVG])),
    });
    Object.assign(probe, { asked: 0, compared: 0 });
    const { standIns, diagnostics } = await check({ root });
    expect(standIns + diagnostics.length).toBeGreaterThanOrEqual(total / 2);
    return [probe.asked, probe.compared];
  }

  const FOLDER = 'fields: { art: { type: image, folder: ../../../art } }';
  test.each([
    ['wait for art', FOLDER, FILES['templates/t.yaml']],
    ['lack their art', FOLDER, 'image: "{{art}}"'],
    ['have broken references', 'fields: { art: { ref: deck } }', 'background: red'],
  ])('where they %s', async (_, keys, template) => {
    const [fewer, more] = [await workFor(1000, keys, template), await workFor(2000, keys, template)];
    for (const [index, work] of more.entries()) expect(work).toBeLessThanOrEqual(2.1 * fewer[index]);
  });
});
