import { spawn } from 'node:child_process';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { build, check, init } from '../src/index.ts';
import { bytesOf, CARDS, codesIn, hashesIn, previewOf, square } from './support/preview.ts';
import { CLI, DECK, diagnosticsOf, folder, project } from './support/project.ts';

const TEMPLATE = 'templates/card.yaml';
const SLOT = 'column:\n  - text: "{{name}}"\n  - { text: "{{text}}", height: 8mm }\n';
const LONG = 'Far too many words. '.repeat(30).trim();
const badgesIn = ({ problems }) => problems.flatMap(({ things }) => things).sort();

describe('a badge is on just the cards that have the problem', () => {
  test.each([
    [
      'with `derive`',
      `cards:\n  - { name: A, rule: ${LONG} }\n  - { name: B, rule: ${LONG} }\n  - { name: C, rule: Hi }\nderive:\n  text: "{{rule}}!"\n`,
      ['deck/a', 'deck/b'],
    ],
    [
      'with a long value in `matrix`',
      `matrix:\n  text: [Hi, ${LONG}]\ncards:\n  - { name: A }\n  - { name: B }\n`,
      [expect.stringMatching(/^deck\/a-far/), expect.stringMatching(/^deck\/b-far/)],
    ],
    [
      'with a long card that `matrix` repeats',
      `hide: [suit]\nmatrix: { suit: [x, y] }\ncards:\n  - { name: A, text: ${LONG} }\n  - { name: B, text: Hi }\n`,
      ['deck/a-x', 'deck/a-y'],
    ],
    [
      'that fail a rule alike',
      'hide: [suit]\nmatrix: { suit: [x, y, z] }\ncards:\n  - { name: A, text: Hi }\nrules:\n  - every: card.suit == "y"\n',
      ['deck/a-x', 'deck/a-z'],
    ],
    [
      'not before a line that is no record',
      'cards:\n  - { name: A, text: Hi }\n  - B\n  - { name: C, text: Hi }\n',
      [],
    ],
    [
      'not before a card that is left out',
      'cards:\n  - { name: A, text: Hi }\n  - name: B\n    count: 0\n    text: Do: it\n',
      [],
    ],
  ])('%s', async (_, deck, badges) => {
    const site = await previewOf(
      project({ [DECK]: `template: card\nallow: duplicate-card\n${deck}`, [TEMPLATE]: SLOT }),
    );
    const view = await site.game();
    expect(view.problems).not.toEqual([]);
    expect(badgesIn(view)).toEqual(badges);
  });

  test('a diagnostic lists its records, in every deck that shares the template', async () => {
    const deck = (...names) => `template: card\ncards: [${names.map((name) => `{ name: ${name} }`)}]\n`;
    const files = {
      [DECK]: deck('A', 'B'),
      'data/cards/g/more.yaml': deck('C'),
      [TEMPLATE]: 'text: "{{name}} {sheild}"\n',
    };
    expect(await diagnosticsOf(files)).toMatchObject([{ record: undefined, records: ['deck/a', 'deck/b', 'more/c'] }]);
  });

  test('a rule that fails too often to list still names every record', async () => {
    const found = await diagnosticsOf({ [DECK]: 'matrix: { n: 1..53 }\nrules:\n  - every: card.n > 99\n' });
    expect(new Set(found.flatMap(({ records }) => records ?? [])).size).toBe(53);
  });

  test('a new card with a syntax error does not blame the one that was on its line', async () => {
    const site = await previewOf(project({ [DECK]: CARDS }));
    site.save({ [DECK]: CARDS.replace('  - name: Knight', '  - name: Imp\n    cost: [1\n  - name: Knight') });
    const view = await site.until((now) => expect(codesIn(now)).toEqual(['yaml-syntax']));
    expect(badgesIn(view)).toEqual([]);
  });
});

describe('a deck that cannot be read', () => {
  test('is one error, and no picture changes', async () => {
    const root = folder();
    await init({ root });
    const [game, path] = ['snail-trail', 'data/cards/snail-trail/moves.yaml'];
    const site = await previewOf(root);
    const good = await site.game(game);
    site.save({ [path]: readFileSync(join(root, path), 'utf8').replace('mischief]', 'mischief') });
    const view = await site.until((now) => expect(codesIn(now)).toEqual(['yaml-syntax']), game);
    expect(hashesIn(view)).toEqual(hashesIn(good));
    expect(site.updates.at(-1).diagnostics).toHaveLength(1);
  });

  test.each([
    '{count deck/imp} {count deck cost=1} {value deck/imp.cost} {deck/imp}',
    '```table\nfrom: deck\ncolumns: [name, cost]\nwhere: { cost: 1 }\nsort: cost\n```',
    '```figure\nrows: [[{ show: deck/imp }]]\n```',
  ])('is no fault of a rulebook with %j', async (text) => {
    const codes = async (deck) =>
      (await diagnosticsOf({ [DECK]: deck, 'data/rulebooks/g.md': `# Rules\n\n${text}\n` })).map(({ code }) => code);
    expect(await codes('cards: [{ name: Imp, cost: 1 }]\n')).toEqual([]);
    expect(await codes('cards: [{ name: Imp, cost: 1 }\n')).toEqual(['yaml-syntax']);
    expect(await codes('cards: [{ name: Ogre }]\n')).toContain('broken-reference');
  });

  test.each([
    ['a text', 'cards: [{ name: Bane, text: "Beats {deck/knight}." }]\n'],
    ['a field', 'fields: { foe: { ref: deck } }\ncards: [{ name: Bane, foe: knight }]\n'],
  ])('leaves the picture of a card that refers to it in %s', async (_, other) => {
    const site = await previewOf(project({ [DECK]: CARDS, 'data/cards/g/other.yaml': other }));
    const good = await site.game();
    site.save({ [DECK]: 'cards: [\n' });
    const view = await site.until((now) => expect(codesIn(now)).toEqual(['yaml-syntax']));
    expect(hashesIn(view)).toEqual(hashesIn(good));
  });

  test('comes first in the terminal, however many problems there are', async () => {
    const cards = [...'ABCDEFG'].map((name) => `  - { name: ${name}, text: "{no${name}}" }\n`).join('');
    const root = project({ [DECK]: `cards:\n${cards}`, 'data/cards/g/last.yaml': 'cards: [\n' });
    const child = spawn(process.execPath, [CLI, '-C', root, 'dev', '--port', '0']);
    onTestFinished(() => child.kill());
    let output = '';
    child.stderr.on('data', (chunk) => (output += chunk));
    await vi.waitFor(() => expect(output).toContain('The page lists 3 more.'), 60_000);
    expect(output.split('\n')[0]).toMatch(/last\.yaml.*yaml-syntax/);
  });
});

describe('pictures follow', () => {
  test('`low-ink` on a box', async () => {
    const template = (ink) => ({
      [TEMPLATE]: `column:\n  - { text: "{{name}}" }\n  - { text: Extra, background: black, color: white, low-ink: ${ink} }\n`,
    });
    const site = await previewOf(project({ [DECK]: 'template: card\ncards: [{ name: Imp }]\n', ...template('keep') }));
    const picture = (hash) => bytesOf(site.get('picture', { hash, width: 160, ink: 'low' }));
    const [before] = hashesIn(await site.game());
    const old = await picture(before);
    site.save(template('drop'));
    const [after] = hashesIn(await site.until((view) => expect(hashesIn(view)).not.toEqual([before])));
    expect((await picture(after)).equals(old)).toBe(false);
  });

  test.each(['art', 'data/art'])('a picture in a subfolder of %s, once that has been replaced', async (art) => {
    const picture = `${art}/beasts/imp.svg`;
    const site = await previewOf(
      project({ [DECK]: `cards: [{ name: Imp, art: ../../../${picture} }]\n`, [picture]: square('red') }),
    );
    const at = (path) => join(site.root, path);
    const changes = async (change) => {
      const before = hashesIn(await site.game());
      change();
      await site.until((view) => expect([codesIn(view), hashesIn(view)[0] === before[0]]).toEqual([[], false]));
    };
    for (const clear of [() => renameSync(at(art), at('old')), () => rmSync(at(art), { recursive: true })]) {
      site.save({ 'new/beasts/imp.svg': square('blue') });
      await changes(() => [clear(), renameSync(at('new'), at(art))]);
      await changes(() => site.save({ [picture]: square('green') }));
    }
  });

  test("the case of a spreadsheet's heading", async () => {
    const sheet = (heading) => ({ 'data/cards/g/deck.csv': `name,${heading},speed\nImp,3,2\n` });
    const site = await previewOf(project(sheet('Max mana')));
    const before = hashesIn(await site.game());
    site.save(sheet('Max MANA'));
    await site.until((view) => expect(hashesIn(view)).not.toEqual(before));
  });
});

describe('the download agrees with build', () => {
  test.each([
    ['a deck', { [DECK]: 'cards: [\n' }],
    ['an included file', { [DECK]: `include: [../../more.yaml]\n${CARDS}`, 'data/more.yaml': '- [\n' }],
    ['a rulebook', { [DECK]: CARDS, 'data/rulebooks/g.md': Buffer.from([0xff, 0xfe, 0x80]) }],
  ])('there is none where %s is broken from the start', async (_, files) => {
    const site = await previewOf(project({ ...files, 'data/cards/g/other.yaml': CARDS }));
    expect((await check({ root: site.root })).ok).toBe(false);
    expect([(await site.game()).hasPdf, (await site.get('pdf')).status]).toEqual([false, 409]);
  });

  const nameOf = async (response) => /''(.*)/.exec((await response).headers.get('content-disposition'))[1];

  test('a stray file makes it a draft', async () => {
    const site = await previewOf(project({ [DECK]: CARDS }));
    site.save({ 'data/cards/extra.yaml': CARDS });
    expect((await build({ root: site.root })).files).toEqual([]);
    await vi.waitFor(async () => expect(await nameOf(site.get('pdf'))).toBe('g-draft.pdf'), 30_000);
  });

  test('a fault that only low ink has makes only that a draft', async () => {
    // Low ink marks a coloured cell with its symbol, which no font here has.
    const board =
      'cell: 20mm\nlegend:\n  ".": { kind: floor }\n  ᚠ: { name: Lava, background: red }\nmap: |\n  .ᚠ\n  ..\n';
    const site = await previewOf(project({ 'data/boards/g/cave.yaml': board }));
    for (const [ink, name] of Object.entries({ full: 'g.pdf', low: 'g-draft.pdf' })) {
      expect((await build({ root: site.root, ink })).ok).toBe(ink === 'full');
      expect(await nameOf(site.get('pdf', { ink }))).toBe(name);
    }
  });
});
