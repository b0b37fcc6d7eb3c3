import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { exportKits } from '../../src/index.ts';
import { assembleSheets } from '../../src/pipeline/assemble.ts';
import type { Kit } from '../../src/pipeline/kit.ts';
import { prepareKits } from '../../src/pipeline/prepare.ts';
import { printedItems } from '../../src/pipeline/printed.ts';
import { renderKit } from '../../src/pipeline/render.ts';
import { spokenWords } from '../../src/pipeline/site/face-words.ts';
import { readPdf } from '../support/pdf.ts';
import { folder, REPOSITORY } from '../support/project.ts';

const GAMES = readdirSync(join(REPOSITORY, 'data/games')).map((file) => file.replace('.yaml', ''));
const read = (path) => readFileSync(join(REPOSITORY, path), 'utf8');
const squeezed = (text) => text.replace(/\s/g, '');

test('there are nine kits', () => expect(GAMES).toHaveLength(9));

describe.each(GAMES)('%s', (id) => {
  const game = parse(read(`data/games/${id}.yaml`));
  let kit: Kit;
  beforeAll(async () => {
    [kit] = (await prepareKits({ root: REPOSITORY, targets: [id] })).kits;
  });

  test('states its contents, set-up, credit and terms, and declares the fields of every deck', async () => {
    expect(Object.keys(game)).toEqual(expect.arrayContaining(['contents', 'setup', 'credit', 'license']));
    expect(read('NOTICE.md')).toContain(game.title);
    expect(read(`data/rulebooks/${id}.md`)).toMatch(/^#+ .*House rulings/m);
    const { kits, problems } = await prepareKits({ root: REPOSITORY, targets: [id], paper: 'letter' });
    expect(problems.list()).toEqual([]);
    expect(
      kits[0].game.components.filter(({ kind, fieldTypes }) => kind === 'deck' && !fieldTypes).map((deck) => deck.id),
    ).toEqual([]);
  });

  test('has every component in its PDF, as many times as contents says', async () => {
    const items = await printedItems(kit);
    const sheets = await assembleSheets({ ...kit, items });
    const { pages } = await readPdf(Buffer.concat(await renderKit(kit, sheets)));
    const fronts = sheets.flatMap(({ placements, isReverse }, page) =>
      isReverse ? [] : placements.map((placement) => ({ ...placement, page })),
    );
    const found = {};
    for (const item of items) {
      // A copy counts only if the PDF has this item's own words inside that copy's cut lines.
      const copies = fronts.filter(
        (placed) =>
          placed.face === item.front &&
          wordsOf(item.front.marks).every((word) => textWithin(pages[placed.page], placed).includes(word)),
      );
      expect([item.component.id, item.id, copies.length]).toEqual([
        item.component.id,
        item.id,
        items.filter(({ front }) => front === item.front).reduce((sum, { count }) => sum + count, 0),
      ]);
      found[item.component.id] = (found[item.component.id] ?? 0) + item.count;
    }
    const isTiled = (component) => kit.items.some((item) => item.component.id === component && !items.includes(item));
    const whole = (component) =>
      kit.items.filter((item) => item.component.id === component).reduce((sum, { count }) => sum + count, 0);
    expect(
      Object.fromEntries(
        Object.keys(found).map((component) => [component, isTiled(component) ? whole(component) : found[component]]),
      ),
    ).toEqual(game.contents);
    expect(squeezed(pages[0].text)).toContain(squeezed(game.title));
  });

  test.each(['a4', 'letter'])('has its set-up and its picture on one page, and no stray page, on %s', async (paper) => {
    const { kits } = await prepareKits({ root: REPOSITORY, targets: [id], paper });
    const pages = kits[0].rulebook.map(({ marks }) => squeezed(spokenWords(marks)));
    const [, firstWords, captionEnd] = read(`data/rulebooks/${id}.md`).match(
      /^## Set-up\n\n1\. ([\w ]+).*?^caption: [^\n]*?([\w ]+\.)$/ms,
    );
    const picture = pages.find((page) => page.includes(squeezed(captionEnd)) && /Set-up/i.test(page));
    expect(picture).toContain(squeezed(firstWords));
    // A page that only just overflows leaves a few lines on a sheet of their own.
    expect(pages.filter((page) => page.length < 600)).toEqual([]);
  });

  test('has no text under 7 pt on a card or piece', () => {
    const small = kit.items
      .filter(({ component }) => component.kind !== 'board')
      .flatMap(({ component, front, back }) =>
        textsOf([...front.marks, ...(back?.marks ?? [])])
          .filter(({ size }) => size < 6.99)
          .map(({ size }) => `${component.id}: ${size.toFixed(1)} pt`),
      );
    expect([...new Set(small)]).toEqual([]);
  });

  test.each(['png', 'tts', 'vtt'])('exports to %s', async (format) => {
    const { diagnostics, folders } = await exportKits({
      root: REPOSITORY,
      targets: [id],
      format,
      dpi: 10,
      out: folder(),
    });
    expect([diagnostics, folders.length]).toEqual([[], 1]);
  });
});

const textsOf = (marks) =>
  marks.flatMap((mark) => (mark.kind === 'group' ? textsOf(mark.marks) : mark.kind === 'text' ? [mark] : []));

/** The words that a Face draws directly, outside any clip. */
function wordsOf(marks) {
  return marks.flatMap((mark) => {
    if (mark.kind === 'group') return mark.clip ? [] : wordsOf(mark.marks);
    return mark.kind === 'text' ? mark.words.map(({ text }) => squeezed(text)) : [];
  });
}

function textWithin({ runs }, { x, y, width, height }) {
  const MM = 72 / 25.4;
  const inside = runs.filter(
    (run) => run.x * MM >= x - 1 && run.x * MM <= x + width + 1 && run.y * MM >= y - 1 && run.y * MM <= y + height + 1,
  );
  return squeezed(inside.map(({ text }) => text).join(''));
}
