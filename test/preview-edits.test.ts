import { readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { writeSchemas } from '../src/index.ts';
import { LayoutMemory } from '../src/layout/memory.ts';
import { faceHash } from '../src/model/face/face-hash.ts';
import { prepareKits } from '../src/pipeline/prepare.ts';
import { CARDS, codesIn, hashesIn, namesIn, previewOf, square } from './support/preview.ts';
import { DECK, folder, project, writeFiles } from './support/project.ts';

const GAME = 'data/games/g.yaml';
const TEMPLATE = 'templates/card.yaml';
const PLAIN = 'column:\n  - text: "{{name}}"\n  - text: "{{text}}"\n';
const TEMPLATED = { [DECK]: `template: card\n${CARDS}hide: [cost, type]\n`, [TEMPLATE]: PLAIN };

describe('following files', () => {
  test('an edit changes the picture of just that card, and lays out just that game', async () => {
    const site = await previewOf(
      project({ [DECK]: CARDS, 'data/games/h.yaml': 'title: H\n', 'data/cards/h/deck.yaml': CARDS }),
    );
    const before = hashesIn(await site.game());
    site.updates.length = 0;
    site.save({ [DECK]: CARDS.replace('Block 2', 'Block 3') });
    const after = hashesIn(await site.until((view) => expect(hashesIn(view)).not.toEqual(before)));
    expect(after.map((hash, index) => hash === before[index])).toEqual([true, false, true]);
    site.save({ 'data/cards/g/more.yaml': 'cards: [{ name: Imp }]\n' });
    await site.until((view) => expect(namesIn(view)).toContain('Imp'));
    expect(new Set(site.updates.map(({ game }) => game))).toEqual(new Set(['g']));
  });

  test('new, renamed and deleted decks and games', async () => {
    const site = await previewOf(folder());
    const at = (path) => join(site.root, path);
    const groupsAre = (ids, game) => site.until(({ groups }) => expect(groups.map(({ id }) => id)).toEqual(ids), game);
    expect(site.updates[0].diagnostics[0].code).toBe('no-games');
    site.save({ [GAME]: 'title: Game\n', [DECK]: CARDS });
    await groupsAre(['deck']);
    renameSync(at(DECK), at('data/cards/g/heroes.yaml'));
    await groupsAre(['heroes']);
    renameSync(at(GAME), at('data/games/h.yaml'));
    await groupsAre([], 'h');
    expect((await site.get('game')).status).toBe(404);
    renameSync(at('data/cards/g'), at('data/cards/h'));
    await groupsAre(['heroes'], 'h');
    site.save({ 'data/rulebooks/h.md': '# Rules\n\nPlay.\n' });
    await groupsAre(['heroes', '/rulebook'], 'h');
    rmSync(at('data/cards'), { recursive: true });
    await groupsAre(['/rulebook'], 'h');
    // As a change of branch may do.
    for (const id of ['first', 'second', 'third']) {
      rmSync(at('data'), { recursive: true });
      site.save({ [GAME]: 'title: Game\n', [`data/cards/g/${id}.yaml`]: CARDS });
      await groupsAre([id]);
    }
    site.save({ 'data/cards/g/third.yaml': 'cards: [{ name: Imp }]\n' });
    await site.until((view) => expect(namesIn(view)).toEqual(['Imp']));
  });

  test('editors that save by rename, again and again', async () => {
    const site = await previewOf(project({ [DECK]: CARDS }));
    const path = join(site.root, DECK);
    for (const name of ['One', 'Two', 'Three', 'Four']) {
      site.save({ [`${DECK}.tmp`]: CARDS.replace('Knight', name) });
      if (name.length > 3) renameSync(path, `${path}~`);
      renameSync(`${path}.tmp`, path);
      await site.until((view) => expect(namesIn(view)).toContain(name));
    }
  });

  test('the last of a burst of saves wins', async () => {
    const site = await previewOf(project({ [DECK]: CARDS }));
    for (let save = 1; save <= 30; save++) {
      site.save({ [DECK]: CARDS.replace('Knight', `Knight ${save}`) });
      await new Promise((resolve) => setTimeout(resolve, save % 7));
    }
    await site.until((view) => expect(namesIn(view)).toContain('Knight 30'));
  });

  test("an editor's schemas follow `fields`, and are not added to a project that has none", async () => {
    const deck = (field) => ({ [DECK]: `fields: { ${field}: text? }\ncards: [{ name: Imp }]\n` });
    const [bare, root] = [project(deck('motto')), project(deck('motto'))];
    await writeSchemas({ root });
    await previewOf(bare);
    const site = await previewOf(root);
    for (const field of ['slogan', 'war-cry']) {
      site.save(deck(field));
      const schema = () => readFileSync(join(root, '.kitpress/schemas/cards/g/deck.json'), 'utf8');
      await vi.waitFor(() => expect(schema()).toContain(field), 30_000);
    }
    expect(readdirSync(bare)).toEqual(['data']);
  });

  test('art anywhere in the project, also when it is missing at first or behind a link', async () => {
    const cards = ['art/new/a.svg', 'data/link.svg'].map(
      (path) => `  - { name: A, id: ${path[0]}, art: ../../../${path} }\n`,
    );
    const root = project({ [DECK]: `cards:\n${cards.join('')}`, 'store/b.svg': square('red') });
    symlinkSync('../store/b.svg', join(root, 'data/link.svg'));
    const site = await previewOf(root);
    expect(codesIn(await site.game())).toEqual(['missing-file']);
    site.save({ 'art/new/a.svg': square('red') });
    await site.until((view) => expect(codesIn(view)).toEqual([]));
    for (const [card, path] of ['art/new/a.svg', 'store/b.svg'].entries()) {
      const before = hashesIn(await site.game())[card];
      site.save({ [path]: square('blue') });
      await site.until((view) => expect(hashesIn(view)[card]).not.toBe(before));
    }
  });
});

describe('problems', () => {
  test.each([
    ['a deck', DECK, `template: card\n${CARDS.replace('    cost: 3', '   cost: [3')}`],
    ['a template', TEMPLATE, 'column: [\n  - text'],
    ["a template's Handlebars", TEMPLATE, 'text: "{{#if name}}"\n'],
    ['a game', GAME, 'title: "Game\n  x: [\n'],
    ['bytes that are not text', DECK, Buffer.from([0xff, 0xfe, 0x80])],
    ['an emptied deck', DECK, ''],
  ])('%s that breaks keeps the last good pictures, until it is mended', async (_, file, broken) => {
    const files = { ...TEMPLATED, [GAME]: 'title: Game\n' };
    const site = await previewOf(project(files));
    const good = await site.game();
    site.save({ [file]: broken });
    const view = await site.until(({ problems }) => expect(problems[0]).toMatchObject({ file, severity: 'error' }));
    expect(hashesIn(view)).toEqual(hashesIn(good));
    expect([view.groups[0].isStale, view.hasPdf]).toEqual([true, false]);
    expect((await site.get('picture', { hash: hashesIn(good)[0], width: 160 })).status).toBe(200);
    expect((await site.get('sheets')).status).toBe(200);
    expect((await site.json('charts'))[0].charts.map(({ title }) => title)).toEqual(['cost', 'type']);
    expect((await site.get('pdf')).status).toBe(409);
    site.save({ [file]: files[file] });
    await site.until((mended) => expect(mended).toEqual({ ...good, version: mended.version }));
  });

  test('a deck whose last card is deleted is shown empty, and is not broken', async () => {
    const site = await previewOf(project({ [DECK]: CARDS }));
    site.save({ [DECK]: 'cards: []\n' });
    const view = await site.until((now) => expect(codesIn(now)).toEqual(['missing-key']));
    expect(view.groups).toMatchObject([{ id: 'deck', isStale: false, things: [] }]);
    expect([(await site.get('sheets')).status, (await site.get('pdf')).status]).toEqual([200, 200]);
  });

  test('the other decks of a game stay live while one is broken', async () => {
    const other = 'data/cards/g/other.yaml';
    const site = await previewOf(project({ [DECK]: CARDS, [other]: 'cards: [{ name: Imp }]\n' }));
    site.save({ [DECK]: 'cards: [\n', [other]: 'cards: [{ name: Ogre }]\n' });
    const view = await site.until((now) =>
      expect([namesIn(now).at(-1), codesIn(now)]).toEqual(['Ogre', ['yaml-syntax']]),
    );
    expect(view.groups.map(({ isStale }) => isStale)).toEqual([true, false]);
  });

  test('a problem shows on the card that has it', async () => {
    const site = await previewOf(project(TEMPLATED));
    const shows = (problem) => site.until(({ problems }) => expect(problems).toMatchObject([problem]));
    site.save({ [DECK]: TEMPLATED[DECK].replace('Block 2', 'Block {sheild}') });
    await shows({ code: 'unknown-icon', line: 12, path: expect.stringContaining(DECK), things: ['deck/knight'] });
    site.save({ [DECK]: TEMPLATED[DECK].replace('Deal 1 damage.', 'Attack: deal 1.') });
    await shows({ code: 'needs-quotes', things: ['deck/archer'] });
    site.save({ [DECK]: `${TEMPLATED[DECK]}sise: poker\n` });
    await shows({ code: 'unknown-key', things: [] });
    site.save({ ...TEMPLATED, [TEMPLATE]: 'text: "{{name}} {{text}} {sheild}"\n' });
    await shows({ file: TEMPLATE, things: ['deck/archer', 'deck/knight', 'deck/café-rogue'] });
  });

  test('what would stop a command does not stop the preview', async () => {
    const site = await previewOf(project({ [DECK]: CARDS }), { margin: '45mm', cover: false });
    site.save({ [GAME]: 'title: Game\nprint: { paper: 100mm x 100mm }\n' });
    const view = await site.until(({ problems }) => expect(problems[0].message).toMatch(/leaves no room/));
    expect(namesIn(view)).toHaveLength(3);
    site.save({ [GAME]: 'title: Mended\n' });
    await site.until(({ title }) => expect(title).toBe('Mended'));
  });

  test('a file of no game is reported, and no longer once it has gone', async () => {
    const site = await previewOf(project({ [DECK]: CARDS }));
    const strays = () => site.updates.findLast(({ game }) => game === undefined)?.diagnostics.map(({ code }) => code);
    site.save({ 'data/cards/gg/deck.yaml': CARDS });
    await vi.waitFor(() => expect(strays()).toEqual(['no-game']), { timeout: 30_000, interval: 1 });
    rmSync(join(site.root, 'data/cards/gg'), { recursive: true });
    await vi.waitFor(() => expect(strays()).toEqual([]), 30_000);
  });
});

describe('reusing faces', () => {
  test('only the edited card is drawn again', async () => {
    const [root, memory] = [project(TEMPLATED), new LayoutMemory()];
    const fronts = async () => (await prepareKits({ root }, { memory })).kits[0].items.map(({ front }) => front);
    const before = await fronts();
    writeFiles(root, { [DECK]: TEMPLATED[DECK].replace('Knight', 'Paladin') });
    expect((await fronts()).map((face, index) => face === before[index])).toEqual([true, false, true]);
  });

  test('a card that goes, or a count that changes, leaves the other faces', async () => {
    const deck = (...cards) => ({ [DECK]: `cards:\n${cards.map((card) => `  - { name: ${card} }\n`).join('')}` });
    const [root, memory] = [project(deck('A', 'B', 'C')), new LayoutMemory()];
    const fronts = async () => (await prepareKits({ root }, { memory })).kits[0].items.map(({ front }) => front);
    const before = await fronts();
    writeFiles(root, deck('C', 'B, count: 2'));
    expect((await fronts())[0]).toBe(before[2]);
  });

  test('after any edits, the faces and problems are those of a fresh layout', async () => {
    const pick = fc.constantFrom;
    const card = fc.record({
      name: pick('Imp', 'Ogre'),
      count: pick(1, 1, 2, 0),
      cost: pick(1, 12, undefined),
      text: pick(
        'Hit.',
        'Beats {deck/c0}.',
        '{game-icons:lockpicks}',
        '{nothing}',
        'Long text. '.repeat(25),
        undefined,
      ),
      icon: pick(undefined, undefined, 'sword', 'game-icons:lockpicks'),
      art: pick(undefined, '../../plain.svg', '../../lettered.svg', 'game-icons:lockpicks'),
    });
    const head = fc.record({ template: pick(undefined, 'card'), color: pick('red', 'blue'), title: pick('A', 'B') });
    const edit = fc.oneof(
      { weight: 6, arbitrary: fc.record({ at: fc.nat(3), card }) },
      fc.record({ head }),
      fc.record({ footer: pick('{{@index}}/{{@total}}', '{{@deck.count}}', '{{@deck.title}}', '{{id}}') }),
    );
    const outcome = ({ kits: [{ items, context }], problems }) => ({
      faces: items.flatMap(({ front, back }) => [faceHash(front), faceHash(back)]),
      problems: problems.list(),
      owesCredit: context.art.usesBundledIcons,
    });
    const property = fc.asyncProperty(
      fc.array(card, { minLength: 4, maxLength: 4 }),
      head,
      fc.array(edit, { minLength: 6, maxLength: 8 }),
      async (cards, first, edits) => {
        const root = project({ 'data/plain.svg': square('red'), 'data/lettered.svg': square('red', '<text>A</text>') });
        const memory = new LayoutMemory();
        let now = { head: first, footer: '{{@deck.count}}' };
        for (const step of edits) {
          now = { ...now, ...step };
          if (step.card) cards[step.at] = step.card;
          writeFiles(root, {
            [DECK]: JSON.stringify(
              { ...now.head, cards: cards.map((typed, index) => ({ id: `c${index}`, ...typed })) },
              null,
              1,
            ),
            [TEMPLATE]: `${PLAIN}  - { if: "{{art}}", image: "{{art}}", height: 9mm }\n  - text: "${now.footer}"\n`,
          });
          expect(outcome(await prepareKits({ root }, { memory }))).toEqual(outcome(await prepareKits({ root })));
        }
      },
    );
    await fc.assert(property, { seed: 6, numRuns: 15 });
  });
});
