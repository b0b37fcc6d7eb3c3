import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fileNameOf } from '../src/export/names.ts';
import { build, check, diff } from '../src/index.ts';
import { prepareKits } from '../src/pipeline/prepare.ts';
import { compileInterpolation } from '../src/syntax/interpolation.ts';
import { edited, reprinted } from './history/support.ts';
import { SQUARE_SVG } from './support/cards.ts';
import { codesIn, hashesIn, namesIn, previewOf } from './support/preview.ts';
import { built, DECK, diagnosticsOf, kitpress, project } from './support/project.ts';

const PIECES = 'data/pieces/g/bits.yaml';
const LOOKS = {
  'templates/hero.yaml': 'text: "hero {{name}}"\n',
  'templates/monster.yaml': 'text: "monster {{name}}"\n',
  'templates/pick.yaml': 'use: "{{face}}"\n',
};
const list = (key, head, records) => `${head}\n${key}:\n${records.map((one) => `  - { ${one} }\n`).join('')}`;
const deck = (head, ...cards) => ({ ...LOOKS, [DECK]: list('cards', head, cards) });
const pieces = (head, ...all) => ({ ...LOOKS, [PIECES]: list('pieces', head, all) });
const showing = (text, name = 't') => ({ [`templates/${name}.yaml`]: `text: "${text}"\n` });

/** The text of each side, from a build with no problems. */
async function sides(files, options = {}) {
  const { pages, diagnostics } = await built(files, { layout: 'single', ...options });
  expect(diagnostics).toEqual([]);
  return pages.map(({ text }) => text);
}

describe('a template named by the record', () => {
  test.each(['pick', '"{{face}}"'])('template: %s, where a blank is the built-in look', async (template) => {
    const cards = ['name: Scout, face: hero', 'name: Rat, face: monster.yaml', 'name: Rock, text: Heavy'];
    expect(await sides(deck(`template: ${template}\nback: none`, ...cards))).toEqual([
      'hero Scout',
      'monster Rat',
      expect.stringMatching(/^Rock.*Heavy/),
    ]);
    expect(await sides(pieces(`size: 40mm\ntemplate: ${template}`, ...cards.slice(0, 2)))).toEqual([
      'hero Scout',
      'monster Rat',
    ]);
  });

  test('in a loop, through another choice, and blank in a box', async () => {
    const t =
      'column:\n  - { each: "{{parts}}", use: "{{item}}" }\n  - { use: "{{none}}", text: end, with: { none: "" } }\n';
    const files = deck('template: t\nback: none', 'name: A, parts: [hero, pick], face: monster');
    expect(await sides({ ...files, 'templates/t.yaml': t })).toEqual(['hero A monster A end']);
  });

  test('a back may be a template, a word or blank', async () => {
    const cards = ['name: A, b: monster', 'name: B, b: none', 'name: C, b: same', 'name: D'];
    expect(await sides(deck('title: Lore\ntemplate: hero\nback: "{{b}}"', ...cards))).toEqual([
      'hero A',
      'monster A',
      'hero B',
      '',
      'hero C',
      'hero C',
      'hero D',
      expect.stringMatching(/Lore/i),
    ]);
  });

  test('cells and places', async () => {
    const map =
      'cell: 40mm\ncell-template: "{{face}}"\nmap: AB\nlegend:\n  A: { name: Inn, face: hero }\n  B: { name: Pit, face: monster }\n';
    const [text] = await sides({ ...LOOKS, 'data/boards/g/b.yaml': map });
    expect(text).toMatch(/hero Inn.*monster Pit/);
    const places = 'place-size: 30mm\nplace-template: pick\nplaces:\n  - { name: Inn, face: hero, at: [40mm, 40mm] }\n';
    expect((await sides({ ...LOOKS, 'data/boards/g/b.yaml': `size: 150mm\n${places}` }))[0]).toContain('hero Inn');
  });

  test('a cell or place that names none has the built-in look', async () => {
    const map =
      'cell: 40mm\ncell-template: pick\nmap: AB\nlegend:\n  A: { name: Inn, face: hero }\n  B: { label: Pit }\n';
    const places = 'size: 150mm\nplace-template: "{{face}}"\nplaces:\n  - { name: Pit, at: [70mm, 70mm] }\n';
    for (const board of [map, places])
      expect((await sides({ ...LOOKS, 'data/boards/g/b.yaml': board }))[0]).toContain('Pit');
  });

  test.each([
    ['heor', 'unknown-template', /hero/],
    ['../secret', 'unknown-template', /only a file in templates/],
    ['/secret', 'unknown-template', /only a file in templates/],
    ['pick', 'bad-template', /circle/],
  ])('%s is an error at its record', async (face, code, hint) => {
    const files = deck('template: pick', 'name: A, face: hero', `name: B, face: ${face}`);
    expect(await diagnosticsOf({ ...files, 'secret.yaml': 'text: secret\n' })).toMatchObject([
      { code, file: DECK, line: 4, record: 'b', hint: expect.stringMatching(hint) },
    ]);
  });

  test.each(['text: [', 'colour: red', 'use: absent'])('a file with "%s" matters once it is named', async (bad) => {
    const problems = (face) =>
      diagnosticsOf({ ...deck('template: pick', `name: A, face: ${face}`), 'templates/bad.yaml': bad });
    expect(await problems('hero')).toEqual([]);
    expect(await problems('bad')).toMatchObject([{ severity: 'error', file: 'templates/bad.yaml' }]);
  });

  test('lints go by the templates that were named', async () => {
    const files = deck('template: "{{face}}"', 'name: A, face: t, power: 1, weight: 2');
    const found = await diagnosticsOf({
      ...files,
      ...showing('{{power}} {{speed}}'),
      ...showing('{{weight}}', 'spare'),
    });
    expect(found.map(({ code, message }) => `${code} ${message.match(/"(\w+)"/)[1]}`)).toEqual([
      'unused-field weight',
      'absent-field speed',
    ]);
  });

  test('diff lists a named template, and no other', async () => {
    const root = edited(deck('template: pick', 'name: A, face: hero'), {
      ...showing('x', 'hero'),
      ...showing('y', 'monster'),
    });
    const [{ changes, print }] = (await diff({ root, ref: 'v1' })).games;
    expect([changes, print]).toMatchObject([[{ kind: 'template', id: 'hero' }], [{ id: 'a' }]]);
  });

  test('the preview sees a new template', async () => {
    const site = await previewOf(project(deck('template: pick', 'name: A, face: fresh')));
    expect(codesIn(await site.game())).toEqual(['unknown-template']);
    site.save(showing('{{name}}', 'fresh'));
    await site.until((view) => expect(codesIn(view)).toEqual([]));
  });
});

describe('double-faced cards', () => {
  const WOLF = 'name: Man, face: hero, reverse: { name: Wolf, face: monster }';

  test("a reverse takes the place of the deck's back, and may name its own template", async () => {
    const files = {
      ...deck('template: pick\nback: t\nfields: { face: text }', WOLF, 'name: Elf, face: hero'),
      ...showing('logo'),
    };
    expect(await sides(files)).toEqual(['hero Man', 'monster Wolf', 'hero Elf', 'logo']);
    for (const layout of ['fronts', 'duplex', 'fold'])
      expect((await built(files, { layout })).pages.map(({ text }) => text).join()).toContain('monster Wolf');
  });

  test('in the built-in look', async () => {
    const [front, back] = await sides(deck('', 'name: Day, reverse: Night'));
    expect([front.includes('Night'), back.includes('Day'), back.includes('Night')]).toEqual([false, false, true]);
  });

  test('a deck that prints or declares a field called reverse keeps it', async () => {
    const card = 'name: Sun, reverse: Gloom';
    expect(await sides({ ...deck('template: t\nback: none', card), ...showing('{{reverse}}') })).toEqual(['Gloom']);
    expect(await sides(deck('back: none\nfields: { reverse: text }', card))).toEqual([
      expect.stringContaining('Gloom'),
    ]);
  });

  test('is exported, with numbered copies', () => {
    const root = project({
      ...deck('template: t', 'name: A, count: 2, reverse: Z', 'name: B'),
      ...showing('{{name}} {{@copy}}'),
    });
    for (const format of ['png', 'tts', 'vtt']) expect(kitpress(root, 'export', format).status).toBe(0);
    const read = (name) => readFileSync(join(root, `out/g/png/deck/${name}.png`), 'base64');
    expect(new Set(['a.1', 'a.2', 'a.1.back', 'a.2.back', 'b', 'b.back'].map(read)).size).toBe(6);
  });

  test('faults are found on the reverse', async () => {
    const cards = ['name: A, face: hero, reverse: { face: nope }', 'name: B, face: hero, reverse: [x]'];
    expect(await diagnosticsOf(deck('template: pick', ...cards))).toMatchObject([
      { code: 'unknown-template', line: 3, column: 45, record: 'a' },
      { code: 'bad-value', line: 4 },
    ]);
  });

  test('it marks a pile, and a deck that is dealt', async () => {
    const cards = ['name: A, reverse: Z', 'name: B', 'name: C', 'name: D'];
    expect(await diagnosticsOf(deck('pile: draw', ...cards))).toMatchObject([{ code: 'pile-mismatch' }]);
    const game = { 'data/games/g.yaml': 'title: G\nplayers: 2\nsetup:\n  - { deal: 1, from: deck }\n' };
    expect(await diagnosticsOf({ ...deck('', ...cards), ...game })).toMatchObject([{ code: 'marked-back' }]);
  });
});

describe('@copy', () => {
  const tickets = (count) => ({
    ...deck('template: t\nback: none', `name: Ticket, count: ${count}`, 'name: Pass'),
    ...showing('{{name}} {{pad @copy 2}}'),
  });

  test('numbers the copies, in print, --only and file names', async () => {
    expect(await sides(tickets(3))).toEqual(['Ticket 01', 'Ticket 02', 'Ticket 03', 'Pass 01']);
    expect(await sides(tickets(3), { only: ['deck/ticket#2'] })).toEqual(['Ticket 02']);
    expect(await sides(tickets(2), { only: ['deck/ticket'] })).toEqual(['Ticket 01', 'Ticket 02']);
    await expect(build({ root: project(tickets(2)), only: ['deck/ticket#9'] })).rejects.toThrow('--only');
    const { kits } = await prepareKits({ root: project(tickets(2)) });
    expect(kits[0].items.map(fileNameOf)).toEqual(['ticket.1', 'ticket.2', 'pass']);
  });

  test('--since prints the new copies, and names the spare ones', async () => {
    expect((await reprinted(edited(tickets(2), tickets(3)))).body.match(/Ticket \d+/g)).toEqual(['Ticket 03']);
    expect((await reprinted(edited(tickets(3), tickets(2)))).cover).toContain('Ticket #3');
  });

  test('on dice and forms, and in a chosen template', async () => {
    const die = await sides({ ...pieces('kind: die\ntemplate: t', 'name: D, count: 2'), ...showing('n{{@copy}}') });
    expect(die.map((text) => text.match(/n\d/g).join(''))).toEqual(['n1'.repeat(6), 'n2'.repeat(6)]);
    const form = await sides(pieces('kind: form\nparts: [{ text: "No. {{@copy}}" }]', 'name: F, count: 2'));
    expect(form.map((text) => text.match(/No\. \d/)[0])).toEqual(['No. 1', 'No. 2']);
    const files = {
      ...deck('template: pick', 'name: A, face: t, count: 2', 'name: B, face: hero, count: 2'),
      ...showing('{{@copy}}'),
    };
    const { kits } = await prepareKits({ root: project(files) });
    expect(kits[0].items.map(({ id, count }) => [id, count])).toEqual([
      ['a#1', 1],
      ['a#2', 1],
      ['b', 2],
    ]);
  });

  test('the preview shows each, after an edit too', async () => {
    const site = await previewOf(project(tickets(2)));
    site.save({ [DECK]: tickets(2)[DECK].replace('Pass', 'Key') });
    const view = await site.until((now) => expect(namesIn(now)).toEqual(['Ticket #1', 'Ticket #2', 'Key']));
    expect(new Set(hashesIn(view)).size).toBe(3);
  });

  test('a derived field cannot read it', async () => {
    expect(await diagnosticsOf(deck('derive: { n: "#{{@copy}}" }', 'name: A'))).toMatchObject([
      { code: 'bad-template', line: 1 },
    ]);
  });

  test('pad keeps the number, and gives at least that many digits', async () => {
    const { evaluate } = await compileInterpolation('{{pad n digits}}');
    const pad = (n, digits) => evaluate({ fields: { n, digits }, data: {}, palette: new Map() }) as string;
    expect([pad(7, 3), pad(-1.5, 2), pad(undefined, 3)]).toEqual(['007', '-01.5', '']);
    expect(() => pad(1, 1e9)).toThrow('pad cannot');
    const holds = (n: number, digits: number) =>
      Number(pad(n, digits)) === n && pad(n, digits).length === Math.max(digits, String(n).length);
    fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 12 }), holds), { seed: 1 });
  });
});

describe('stamp', () => {
  const stamped = (version, name = 'A') => ({
    'data/games/g.yaml': `title: G\nversion: ${version}\n`,
    'templates/t.yaml': 'stack:\n  - { text: "{{name}}" }\n  - { bottom: 0, stamp: true, text: "{{@game.version}}" }\n',
    ...deck('template: t', `name: ${name}`, 'name: B'),
  });

  test.each(['full', 'low'])('is no reason to reprint in %s ink, and is new on what is', async (ink) => {
    expect(await reprinted(edited(stamped('v1'), stamped('v2')), { ink })).toBeUndefined();
    const { body } = await reprinted(edited(stamped('v1'), stamped('v2', 'Zed')), { ink });
    expect(body.match(/v\d/g)).toEqual(['v2']);
  });

  test('still marks a back, and is redrawn in the preview', async () => {
    const back = { 'templates/t.yaml': 'stack: [{ stamp: true, text: "{{@index}}" }]\n' };
    const found = await diagnosticsOf({ ...deck('pile: p\nback: t', 'name: A', 'name: B'), ...back });
    expect(found).toMatchObject([{ code: 'pile-mismatch' }]);
    const site = await previewOf(project(stamped('v1')));
    const before = hashesIn(await site.game());
    site.save(stamped('v2'));
    await site.until((view) => expect(hashesIn(view)).not.toEqual(before));
  });
});

describe('image-fallback', () => {
  const withArt = (template, ...cards) => ({
    ...deck('template: t\nback: none', ...cards),
    'templates/t.yaml': template,
    'templates/art.yaml': 'image: "{{art}}"\n',
    'templates/soon.svg': SQUARE_SVG.replace('<path', '<path fill="blue"'),
    'data/cards/g/a.svg': SQUARE_SVG.replace('<path', '<path fill="red"'),
    'data/cards/g/bad.png': 'not a picture',
  });
  const CARDS = ['name: A, art: a.svg', 'name: B, art: b.svg, count: 2', 'name: C'];

  test.each(['image: "{{art}}"', 'use: art'])('stands in for absent and missing art, with %s', async (own) => {
    const root = project(withArt(`${own}\nimage-fallback: soon.svg\n`, ...CARDS));
    expect(await check({ root })).toMatchObject({ diagnostics: [], standIns: 2 });
    expect(await build({ root })).toMatchObject({ ok: true, standIns: 2 });
    const { kits } = await prepareKits({ root });
    expect(kits[0].items.map(({ front }) => JSON.stringify(front.marks).match(/#(ff0000|0000ff)/)[0])).toEqual([
      '#ff0000',
      '#0000ff',
      '#0000ff',
    ]);
  });

  test('the summaries say how many', () => {
    const root = project(withArt('use: art\nimage-fallback: soon.svg\n', ...CARDS));
    for (const command of ['check', 'build'])
      expect(kitpress(root, command).stdout).toContain('2 records use a stand-in picture: "B", "C".');
  });

  test.each([
    ['A.svg', 'a.svg'],
    ['a.jpeg', 'a.svg'],
    ['../G/a.svg', 'data/cards/g/a.svg'],
    ['sheet.svg#Wood', 'wood'],
  ])('%s is a slip, and gets no stand-in', async (art, meant) => {
    const files = withArt('use: art\nimage-fallback: soon.svg\n', `name: A, art: "${art}"`);
    const sheet = { 'data/cards/g/sheet.svg': SQUARE_SVG.replace('<path', '<path id="wood"') };
    expect(await diagnosticsOf({ ...files, ...sheet })).toMatchObject([
      { code: 'missing-file', hint: `Did you mean "${meant}"?` },
    ]);
  });

  test('the preview takes in art that arrives in a folder', async () => {
    const files = withArt('use: art\nimage-fallback: soon.svg\n', 'name: A, art: wolf');
    const typed = `fields: { art: { type: image, folder: ../../../art } }\n${files[DECK]}`;
    const site = await previewOf(project({ ...files, [DECK]: typed, 'art/other.svg': SQUARE_SVG }));
    const before = await site.game();
    expect(codesIn(before)).toEqual([]);
    site.save({ 'art/wolf.svg': SQUARE_SVG });
    await site.until((view) => expect(hashesIn(view)).not.toEqual(hashesIn(before)));
  });

  test('a damaged file is still an error, as a missing one is without it', async () => {
    const damaged = await diagnosticsOf(withArt('use: art\nimage-fallback: soon.svg\n', 'name: A, art: bad.png'));
    expect(damaged).toMatchObject([{ severity: 'error', record: 'a' }]);
    expect(await diagnosticsOf(withArt('use: art\n', ...CARDS))).toMatchObject([{ code: 'missing-file', record: 'b' }]);
  });
});
