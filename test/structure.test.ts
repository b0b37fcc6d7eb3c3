// Faults that came of one policy being written in several places.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { build } from '../src/index.ts';
import { faceHash, printHash } from '../src/model/face/face-hash.ts';
import { prepareKits } from '../src/pipeline/prepare.ts';
import { printed, problemsOf, templated } from './support/cards.ts';
import { readPdf, timesIn } from './support/pdf.ts';
import { previewOf } from './support/preview.ts';
import { built, DECK, diagnosticsOf, project } from './support/project.ts';

const BOARD = 'data/boards/g/map.yaml';
const PIECES = 'data/pieces/g/bits.yaml';

describe('a blank takes away the value under it', () => {
  const FACE = { 'templates/face.yaml': 'text: "Is [{{flavor}}]"' };

  test.each(['""', '', '~'])('under with, typed as %j', async (blank) => {
    const { text } = await printed(`use: face\nwith:\n  flavor: ${blank}\n`, [{ flavor: 'secret' }], FACE);
    expect(text).toBe('Is []');
  });

  test('in a box that uses a template', async () => {
    expect((await printed({ use: 'face', text: '' }, [{ flavor: 'secret' }], FACE)).text).toBe('');
  });

  test('on the reverse of a piece', async () => {
    const { text } = await built({
      [PIECES]: 'size: 40mm\npieces: [{ name: Day, text: Secret, reverse: { text: "" } }]',
    });
    expect([timesIn(text, 'Day'), timesIn(text, 'Secret')]).toEqual([2, 1]);
  });

  test('in a record that merges another', async () => {
    const { text } = await built({
      [DECK]: 'cards:\n  - &a { name: One, text: Secret }\n  - { <<: *a, name: Two, text: "" }',
    });
    expect(timesIn(text, 'Secret')).toBe(1);
  });
});

describe('one layout serves both inks', () => {
  test.each([
    [
      'a grid of colours',
      'cell: 20mm\nlegend: { W: { background: blue }, F: { background: green } }\nmap: |\n  W F\n  F W\n',
    ],
    ['a road', 'places: [{ name: A, at: [20mm, 20mm] }, { name: B, at: [90mm, 20mm] }]\nlinks: [[a, b]]'],
    ['pegs', 'tracks: [{ shape: pegs, spaces: 30 }]'],
  ])("the preview's download of %s is what build writes", async (_, board) => {
    const root = project({ [BOARD]: board });
    for (const [started, ink] of [
      ['full', 'low'],
      ['low', 'full'],
    ]) {
      const download = await (await previewOf(root, { ink: started })).get('pdf', { ink });
      expect(Buffer.from(await download.arrayBuffer()).equals((await built(root, { ink, cover: true })).bytes)).toBe(
        true,
      );
    }
  });

  test('a symbol that only low ink prints is a fault only there', async () => {
    const root = project({ [BOARD]: 'legend: { 森: { background: green } }\nmap: |\n  森\n' });
    const codes = async (ink) => (await build({ root, ink })).diagnostics.map(({ code }) => code);
    expect([await codes('full'), await codes('low')]).toEqual([[], ['missing-glyph']]);
  });

  test('`low-ink` changes the hash that the preview goes by, and not what is reprinted in colour', async () => {
    const frontOf = async (more) => {
      const root = project(templated({ stack: [{ background: 'red', margin: '5mm', ...more }] }));
      return (await prepareKits({ root })).kits[0].items[0].front;
    };
    const [plain, dropped] = [await frontOf({}), await frontOf({ 'low-ink': 'drop' })];
    expect([faceHash(plain) === faceHash(dropped), printHash(plain) === printHash(dropped)]).toEqual([false, true]);
  });
});

test('a stack is as high as the min-height of its child, as a column is', async () => {
  const [size, height] = [{ 'min-height': '30mm' }, 30];
  const box = (flow, background) => ({ background, [flow]: [{ text: 'Ace', ...size }] });
  const template = { column: [box('stack', '#f00'), box('column', '#00f')] };
  const { at } = await (await printed(template)).pixels(0);
  const levels = [height - 1, height + 1, 2 * height - 1, 2 * height + 1];
  expect(levels.map((y) => at(50, y).join())).toEqual(['255,0,0', '0,0,255', '0,0,255', '255,255,255']);
});

test('a stack is as wide as the min-width of its child', async () => {
  expect(await problemsOf({ row: [{ stack: [{ text: '{{name}}', 'min-width': '30mm' }] }] })).toEqual([]);
});

test('components with one title each have their own pages and bookmark', async () => {
  const files = {
    'data/cards/g/a.yaml': 'title: Rulebook\ncards: [{ name: A, count: 18 }]',
    'data/cards/g/b.yaml': 'title: Rulebook\nsize: tarot\ncards: [{ name: B, count: 4 }]',
    'data/rulebooks/g.md': 'Play.',
  };
  const { pages, bookmarks } = await built(files, { cover: true });
  expect(pages[0].text).toContain('1 Rulebook p. 3–4 18 Rulebook p. 5–8 4 Rulebook p. 9–10');
  expect(bookmarks).toEqual(['Cover', 'Rulebook', 'Rulebook', 'Rulebook']);
});

test.each([
  ['a board', { [BOARD]: 'size: 150mm\nplaces: [{ name: "Hall {nope}", at: [40mm, 60mm] }]' }, 1],
  ['each tile of a board', { [BOARD]: 'size: 300mm x 250mm\nplaces: [{ name: "Hall {nope}", at: [40mm, 60mm] }]' }, 2],
  ["a board's template", { [BOARD]: 'size: 150mm\ntemplate: t', 'templates/t.yaml': 'text: "{nope}"' }, 1],
  ['a box', { [PIECES]: '{ kind: box, holds: nope }' }, 1],
  ['a rulebook', { 'data/rulebooks/g.md': 'Gain {nope}.' }, 1],
])('a draft marks %s that has an error, and nothing else', async (_, files, marks) => {
  const root = project({ ...files, [DECK]: 'cards: [{ name: Sound }]', 'data/boards/g/sound.yaml': 'map: |\n  . .\n' });
  const { files: written } = await build({ root, draft: true });
  expect(timesIn((await readPdf(readFileSync(written[0].path))).text, 'DRAFT')).toBe(marks);
});

describe("a form's parts repeat and read values as a template does", () => {
  test('each goes through a map', async () => {
    const form = 'kind: form\nparts: [{ each: "{{skills}}", label: "{{@number}} {{item.name}} {{item.value}}" }]\n';
    const { text } = await built({ [PIECES]: `${form}pieces: [{ name: Pad, skills: { Wit: 2, Grit: 3 } }]` });
    expect(text.trim()).toBe('Pad 1 Wit 2 2 Grit 3');
  });

  test('each may name a table that is a map, and a wrong name is one error', async () => {
    const game = { 'data/games/g.yaml': 'title: Game\ntables: { skills: { Wit: 2 } }' };
    const form = (each) => ({ ...game, [PIECES]: `kind: form\nparts: [{ each: ${each}, label: "{{item.name}}" }]` });
    expect((await built(form('skills'))).text).toContain('Wit');
    expect(await diagnosticsOf(form('nope'))).toMatchObject([{ code: 'broken-reference' }]);
  });

  test('a list under each may hold Handlebars, in both', async () => {
    const { text } = await printed({ column: [{ each: ['{{name}}', 'Two'], text: '{{item}}' }] });
    expect(text).toBe('Ace Two');
  });

  test('a field that only a deck has is still a slip in a form', async () => {
    const files = { ...templated({ text: '{{wit}}' }, [{ wit: 1 }]), [PIECES]: 'kind: form\nparts: ["{{wit}}"]' };
    expect(await diagnosticsOf(files)).toMatchObject([{ code: 'absent-field', file: PIECES }]);
  });
});
