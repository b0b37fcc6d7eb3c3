import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { diff, UsageError } from '../../src/index.ts';
import { reviewHtml } from '../../src/pipeline/review/html.ts';
import { reviewMarkdown } from '../../src/pipeline/review/markdown.ts';
import { markWords } from '../../src/support/marked-text.ts';
import { translated } from '../support/catalogue.ts';
import { DECK, kitpress, project } from '../support/project.ts';
import { commit, deck, edited, PLAIN } from './support.ts';

async function report(root, format, options = {}) {
  const { report, diagnostics } = await diff({ root, ref: 'v1', format, ...options });
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  return report;
}

const picturesIn = (html) =>
  [...html.matchAll(/alt="([^"]*)" src="data:image\/\w+;base64,([^"]*)"/g)].map(([, alt, data]) => ({
    alt,
    file: Buffer.from(data, 'base64'),
  }));
const captions = (html) => picturesIn(html).map(({ alt }) => alt);
const template = (text) => ({ 'templates/plain.yaml': text });
const [OLD, NEW] = [deck('name: Bolt, text: Draw two cards'), deck('name: Bolt, text: Draw six cards')];

describe('a page of changes', () => {
  it('pictures what was edited, renamed, recounted, added and removed, and nothing else', async () => {
    const root = edited(
      deck('name: Bolt, text: Draw two cards', 'name: Ward, text: block', 'name: More', 'name: Same', 'name: Gone'),
      deck(
        'name: Bolt, text: Draw six cards',
        'name: Wall, text: block',
        'name: More, count: 3',
        'name: Same',
        'name: New',
      ),
    );
    const html = await report(root, 'html');
    expect(captions(html).map((alt) => alt.replace('deck: ', ''))).toEqual([
      'Bolt (Before)',
      'Bolt (After)',
      'Wall (Before)',
      'Wall (After)',
      'More (Now)',
      'New (Now)',
      'Gone (Before)',
    ]);
    expect(new Set(picturesIn(html).map(({ file }) => file.toString('hex'))).size).toBe(7);
    expect(html).toContain('Draw <del>two</del><ins>six</ins> cards');
    expect(html).toMatch(/To print: <b>5 items.*To take out of the box: <b>3 items/);
  });

  it('pictures a rulebook page, with its words marked', async () => {
    const rules = (text) => ({ ...OLD, 'data/rulebooks/g.md': `# Rules\n\n${text}` });
    const html = await report(edited(rules('Deal five each.'), rules('Deal nine each.')), 'html');
    expect(captions(html)).toEqual(['the rulebook, p. 1 (Before)', 'the rulebook, p. 1 (After)']);
    expect(html).toMatch(/as printed.*Deal <del>five<\/del><ins>nine<\/ins> each/);
  });

  it('pictures just the tile of a board that changed', async () => {
    const board = (label) => ({
      'data/boards/g/town.yaml': `grid: square\ncell: 30mm\nlegend:\n  .: {}\n  A: { label: ${label} }\nmap: |\n  A ${'. '.repeat(11)}\n${`  ${'. '.repeat(12)}\n`.repeat(4)}`,
    });
    const html = await report(edited(board('Inn'), board('Mill')), 'html');
    expect(captions(html)).toEqual([expect.stringMatching(/A1.*Before/), expect.stringMatching(/A1.*After/)]);
    expect(html).toMatch(/town: cells: a1.*<del>Inn<.del><ins>Mill/s);
  });

  it('draws a resized piece to one scale, and gives both sizes', async () => {
    const token = (size) => ({ 'data/pieces/g/coins.yaml': `kind: token\nsize: ${size}mm\npieces: [{ name: A }]` });
    const html = await report(edited(token(18), token(25)), 'html');
    expect([...html.matchAll(/<img width="(\d+)"/g)].map(([, width]) => Number(width))).toEqual([94, 130]);
    expect(html).toMatch(/Before<br>18 ?mm × 18 ?mm.*After<br>25 ?mm × 25 ?mm/);
  });

  it('shows a shared back once', async () => {
    const backed = (text) => ({
      'templates/rear.yaml': `text: ${text}\npadding: 5mm`,
      [DECK]: `back: rear\n${deck('name: A', 'name: B')[DECK]}`,
    });
    const html = await report(edited(backed('Old'), backed('New')), 'html');
    expect(captions(html)).toEqual(['deck: A (Before, back)', 'deck: A (After, back)']);
    expect(html).toContain('Its back changed like that of <bdi>deck: A');
  });

  it('keeps to 300 pictures, puts reworded cards first, and says what it left out', async () => {
    const cards = (last) => ({
      [DECK]: `size: 20mm x 20mm\n${deck(...Array.from({ length: 152 }, (_, n) => `name: C${n}`), last)[DECK]}`,
    });
    const root = edited(cards('name: Z, text: a'), {
      ...cards('name: Z, text: b'),
      ...template('text: "{{name}} {{text}}"\npadding: 4mm\n'),
    });
    const html = await report(root, 'html');
    expect(captions(html)).toHaveLength(300);
    expect(captions(html)).toContain('deck: Z (After)');
    expect(html).toContain('those of 3 changes are left out');
    expect(html).toContain('<h4><bdi>deck: C151');
  }, 60_000);

  it('is drawn in the ink asked for', async () => {
    const dark = template('text: "{{name}} {{text}}"\npadding: 5mm\nbackground: navy\ncolor: white\n');
    const root = edited({ ...OLD, ...dark }, NEW);
    const reds = async (ink) =>
      Promise.all(
        picturesIn(await report(root, 'html', { ink })).map(
          async ({ file }) => (await sharp(file).stats()).channels[0].mean > 128,
        ),
      );
    expect([await reds('full'), await reds('low')]).toEqual([
      [false, false],
      [true, true],
    ]);
  });
});

describe.each(['html', 'markdown'])('--format %s', (format) => {
  it('is what the command prints', async () => {
    const root = edited(OLD, NEW);
    const { stdout, status } = kitpress(root, 'diff', 'v1', '--format', format);
    expect([status, stdout]).toEqual([0, await report(root, format)]);
  });

  it('says that nothing has changed, that a game has gone, or that there are errors', async () => {
    const root = edited({ ...OLD, 'data/games/h.yaml': 'title: H' }, {});
    expect(await report(root, format)).toContain('Nothing has changed');
    rmSync(join(root, 'data/games/h.yaml'));
    expect(await report(root, format)).toMatch(/removed/i);
    const broken = await diff({ root: edited(OLD, { [DECK]: 'cards: [' }), ref: 'v1', format });
    expect(broken.report).toContain('The project has 1 error');
    expect(broken.report).not.toContain('Bolt');
  });

  it.each([{ [DECK]: 'cards: [' }, template('text: ['), { 'data/games/g.yaml': 'title: [' }])(
    'gives no instructions that come of the broken file in %j',
    async (broken) => {
      const root = edited({ ...OLD, 'data/rulebooks/g.md': 'Shuffle the {count deck} cards.' }, broken);
      const { ok, games, report } = await diff({ root, ref: 'v1', format });
      expect(ok).toBe(false);
      expect(games.flatMap((game) => [game.print, game.pull, game.printPages, game.pullPages].flat())).toEqual([]);
      expect(report).not.toMatch(/Shuffle the 0|Nothing to reprint/);
    },
  );

  it('shows no hidden field, wherever it was typed or is repeated', async () => {
    const version = (secret, cost) => ({
      'data/games/g.yaml': `title: Game\ntables: { rooms: [{ name: Hall, secret: ${secret}3 }] }`,
      [DECK]: `template: plain\nderive: { text: "Psst {{secret}}" }\ncards:\n  - { name: A, cost: ${cost}, secret: ${secret}1 }\n  - { name: N${cost}, secret: ${secret}2 }`,
    });
    const root = edited(version('xyzzy', 1), version('plugh', 2));
    expect(await report(root, format)).toMatch(/xyzzy.*plugh/);
    const hidden = await report(root, format, { hide: ['secret'] });
    expect(hidden).toContain('cost');
    expect(hidden.replace(/base64,[^"]*/g, '')).not.toMatch(/xyzzy|plugh/);
    await expect(report(root, format, { hide: ['secert'] })).rejects.toThrow('Did you mean "secret"');
  });

  it('does not show, in an earlier face, what is hidden only now', async () => {
    const root = edited(OLD, { 'data/games/g.yaml': 'title: Game\nprint: { hide: [text] }' });
    const shown = await report(root, format);
    expect(shown).not.toContain('Draw two');
    expect(captions(shown)).toEqual(format === 'html' ? ['deck: Bolt (Now)'] : []);
  });

  it('takes no notice of a stamp', async () => {
    const version = (number, text, padding) => ({
      ...deck(`name: Bolt, text: ${text}`, 'name: Same'),
      'data/games/g.yaml': `title: Game\nversion: ${number}`,
      ...template(
        `padding: ${padding}\ncolumn:\n  - text: "{{name}} {{text}}"\n  - { text: "{{@game.version}}", stamp: true }`,
      ),
    });
    const reworded = await report(edited(version('alpha', 'a', '5mm'), version('beta', 'b', '5mm')), format);
    expect(reworded).toContain('deck: Bolt');
    expect(reworded).not.toContain('deck: Same');
    const moved = await report(edited(version('alpha', 'a', '5mm'), version('beta', 'a', '6mm')), format);
    expect(moved).toContain('deck: Same');
    expect(moved).not.toContain('as printed');
  });

  it('shows the words of an edited translation', async () => {
    const root = project({ ...PLAIN, ...OLD });
    const path = await translated(root, { Bolt: 'Blitz', 'Draw two cards': 'Ziehe zwei Karten' });
    commit(root);
    writeFileSync(path, readFileSync(path, 'utf8').replace('zwei', 'drei'));
    expect(await report(root, format, { lang: 'de' })).toMatch(/deck: Blitz.*as printed.*zwei.*drei/s);
  });
});

it('refuses a format that it does not have', async () => {
  await expect(diff({ ref: 'v1', format: 'pdf' })).rejects.toThrow(UsageError);
});

describe("users' text", () => {
  const SCRAPS = [
    '`',
    '``',
    '\\',
    '|',
    '\n',
    '\r',
    '\n\n',
    ' ',
    '    ',
    '<b>',
    '</details>',
    '<!--',
    '"',
    "'",
    '&amp;',
    '@ann',
    '#12',
    'GH-3',
    ':tada:',
    '[a](b)',
    '![a](b)',
    'https://example.org',
    '*',
    '~~',
    '$x$',
    '- ',
    '# ',
    '\u202e',
    '\0',
    'é',
    '漢',
    '🎲',
  ];
  const typed = fc.array(fc.constantFrom(...SCRAPS), { maxLength: 8 }).map((scraps) => scraps.join(''));
  const reviewWith = ([ref, title, name, field, before, after], many = 1) => {
    const copies = Array(many).fill({ component: field, id: name, name, count: 1 });
    const edits = Array(many).fill({
      status: 'changed',
      name,
      fields: [{ field, before, after }],
      results: [],
      faces: [],
    });
    return {
      ref,
      errors: 0,
      games: [
        {
          title,
          edits,
          effects: many === 1 ? [{ cause: after, differences: edits }] : [],
          print: copies,
          pull: copies,
          printPages: [],
          pullPages: [],
        },
      ],
    };
  };
  const texts = fc.array(typed, { minLength: 6, maxLength: 6 });
  const TAME = reviewWith(['a', 'b', 'c', 'd', 'e', 'f']);

  it('stays inside code spans in Markdown', () => {
    const parser = new MarkdownIt({ html: true, linkify: true });
    const frame = (review) => parser.render(reviewMarkdown(review)).replace(/<code>[^<]*<\/code>|\(none\)/g, '_');
    const holds = (all) => {
      expect(frame(reviewWith(all))).toBe(frame(TAME));
    };
    fc.assert(fc.property(texts, holds), { seed: 16, numRuns: 300 });
  });

  it('makes no tag, attribute or entity in HTML', async () => {
    const tags = async (review) => {
      const html = await reviewHtml(review, {});
      expect(html).not.toMatch(/&(?!#\d+;)|[\0\r\u202e]/);
      return html.replace(/<\/?(ins|del)>/g, '').match(/<[^>]*>|[<>"]/g);
    };
    const holds = async (all) => {
      expect(await tags(reviewWith(all))).toEqual(await tags(TAME));
    };
    await fc.assert(fc.asyncProperty(texts, holds), { seed: 16, numRuns: 200 });
  });

  it('is all there once its words are marked', () => {
    const holds = (before, after) => {
      const without = (other) => markWords(before, after).flatMap(({ text, side }) => (side === other ? [] : text));
      expect([without('after').join(''), without('before').join('')]).toEqual([before, after]);
    };
    fc.assert(fc.property(typed, typed, holds), { seed: 16, numRuns: 500 });
  });

  it('keeps every change of a long value in Markdown', () => {
    const same = 'and so the round goes on as it always did before '.repeat(2);
    const page = (word, start = '') => start + [1, 2, 3, 4, 5, 6, 7, 8].map((n) => `${same}${word}${n} `).join('');
    for (const start of ['', 'Fresh '.repeat(100)]) {
      const [markdown] = reviewMarkdown(reviewWith(['a', 'b', 'c', 'd', page('old'), page('new', start)])).split(
        'What follows',
      );
      expect(markdown.match(/(old|new)\d/g)).toHaveLength(16);
    }
  });

  it('is cut to fit a comment, with every list begun and the rest counted', () => {
    const long = '🎲'.repeat(130);
    const review = reviewWith([long, long, long, long, 'a', 'b'], 200);
    for (const games of [1, 40]) {
      const markdown = reviewMarkdown({ ...review, games: Array(games).fill(review.games[0]) });
      expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(65_536);
      const shown = markdown.match(/^- (\*\*|1 ×)/gm) ?? [];
      const cut = [...markdown.matchAll(/Left out for length: (\d+) more\./g)].map(([, count]) => Number(count));
      expect(cut.reduce((sum, count) => sum + count, shown.length)).toBe(600 * Math.min(games, 30));
      expect(markdown).toContain(games === 1 ? 'box: 200 items</summary>\n\n- 1 ×' : '10 more games');
    }
  });
});
