import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { timesIn } from '../support/pdf.ts';
import { book, fence, problemsOf, runOf } from './support.ts';

const filler = (count) => 'take a turn and '.repeat(count);
const table = (rows, cell) => `| Head | Other |\n| - | - |\n${rows.map((row) => `| ${row} | ${cell} |\n`).join('')}`;

describe('pages', () => {
  it.each([
    ['a4', 2],
    ['letter', 2],
    ['a5', 1],
  ])('sets %s in %i columns', async (paper, columns) => {
    const [page] = (await book(filler(400), {}, { paper })).pages;
    const lefts = page.runs.filter(({ size }) => size === 10).map(({ x }) => Math.round(x));
    expect(new Set(lefts).size).toBe(columns);
  });

  it('keeps a short section in its column, though the next starts with a wide figure', async () => {
    const figure = fence('figure', '{ show: goods, wide: true }');
    const [page] = (await book(`${filler(60)}\n\n## Brief\n\nDone.\n\n## Shown\n\n${figure}`)).pages;
    expect(runOf(page, 'Brief').x).toBeGreaterThan(runOf(page, 'Shown').x + 50);
  });

  it("repeats a table's header on each page", async () => {
    const rows = Array.from({ length: 70 }, (_, index) => `row${index}x`);
    const { pages, text } = await book(table(rows, filler(6)), {}, { paper: 'a5' });
    expect(pages.length).toBeGreaterThan(2);
    for (const page of pages) expect(timesIn(page.text, 'Head')).toBe(1);
    expect(text.match(/row\d+x/g)).toEqual(rows);
  });

  it('prints the whole of a row that is taller than a page', async () => {
    expect(timesIn((await book(table(['a'], filler(900)), {}, { paper: 'a5' })).text, 'turn')).toBe(900);
  });

  it('runs the text on past a figure that has to wait for the next page', async () => {
    const figure = fence('figure', 'show: goods\ncount: 15\ncaption: Gallery');
    const { pages } = await book(`${filler(170)}\n\n${figure}\n## Later\n\n${`${filler(20)}\n\n`.repeat(20)}`);
    expect(pages[0].text).toContain('Later');
    expect(pages[1].text).toMatch(/^Salt.*Gallery.*turn/);
  });

  it('leaves no heading at the foot of a page with under three lines', async () => {
    const lines = (count, word) => Array(count).fill(word).join('\\\n');
    for (let count = 26; count < 36; count++) {
      const text = `${lines(count, 'a')}\n\n## Head\n\nbx\n\n${lines(20, 'bx')}`;
      const page = (await book(text, {}, { paper: 'a5' })).pages.find(({ text }) => text.includes('Head'));
      expect(timesIn(page.text, 'bx')).toBeGreaterThan(2);
    }
  });

  it('closes up its lines rather than spill a few on to a last page', async () => {
    const lines = (count) => book(Array(count).fill('a').join('\\\n'), {}, { paper: 'a5' });
    const perPage = (await lines(55)).pages[0].runs.filter(({ text }) => text === 'a').length;
    expect((await lines(perPage + 1)).pages).toHaveLength(1);
  });

  it('prints every block once, in order and inside the margins, and strands no heading', async () => {
    const BLOCKS = [
      (mark) => `# H${mark}\n\n${filler(30)}`,
      (mark, size) => `## H${mark}\n\n${filler(size)}`,
      (mark, size) => `### H${mark}\n\n${table(['a', 'b'], filler(size))}`,
      (mark, size) => `${mark} ${filler(size * 3)}`,
      (mark, size) => `- ${mark}\n  1. ${filler(size)}\n  2. b\n- c`,
      (mark, size) => `> ${mark} ${filler(size)}`,
      (mark, size) => fence('figure', `show: goods\ncount: ${1 + (size % 9)}\ncaption: F${mark}`),
    ];
    const blocks = fc.array(fc.tuple(fc.constantFrom(...BLOCKS), fc.integer({ min: 1, max: 40 })), {
      minLength: 25,
      maxLength: 30,
    });
    const holds = async (parts, paper) => {
      const marks = parts.map((_, index) => `m${index}m`);
      const { pages, text } = await book(
        parts.map(([make, size], index) => make(marks[index], size)).join('\n\n'),
        {},
        { paper },
      );
      expect(text.match(/m\d+m/g).sort()).toEqual([...marks].sort());
      // A figure may float past the text.
      expect(text.match(/(?<!F)m\d+m/g)).toEqual(marks.filter((mark) => !text.includes(`F${mark}`)));
      for (const { runs, width, height } of pages) {
        const body = runs.slice(0, -2);
        expect(body.filter((run) => run.x < 12 || run.x + run.width > width - 12 || run.y > height - 17)).toEqual([]);
        for (const [index, run] of body.entries())
          if (run.text.startsWith('Hm')) expect(body[index + 1]?.y, run.text).toBeGreaterThan(run.y);
      }
    };
    await fc.assert(fc.asyncProperty(blocks, fc.constantFrom('a4', 'letter', 'a5'), holds), {
      seed: 4,
      numRuns: 15,
      endOnFailure: true,
    });
  }, 60_000);
});

describe('figures', () => {
  const figure = async (yaml, ...rest) => (await book(fence('figure', yaml), ...rest)).pages[0];

  it('shows the real card, at the scale asked for', async () => {
    const card = runOf((await book('', {}, { only: ['goods/silk'] })).pages[0], 'Silk');
    expect(runOf(await figure('show: goods/silk\nscale: 40%'), 'Silk').size).toBeCloseTo(card.size * 0.4, 1);
  });

  it('shows backs, several records, and only the top of a pile', async () => {
    expect((await figure('show: goods/silk\nside: back')).text).not.toContain('Silk');
    expect((await figure('show: goods\ncount: all')).text).toMatch(/Salt.*Timber.*Silk/);
    expect((await figure('show: goods\nas: pile')).text.match(/Salt|Timber|Silk/g)).toEqual(['Salt']);
    expect((await figure('show: goods\nas: space')).text).not.toContain('Salt');
  });

  it('places and turns things, with labels that stay upright', async () => {
    const page = await figure(`scale: 25%
show:
  - { show: goods/salt, at: [0mm, 0mm], label: Left }
  - { show: goods/salt, at: [200mm, 40mm] }
  - { show: goods/silk, at: [100mm, 0mm], turn: 90, label: Turned }`);
    const [first, second] = page.runs.filter(({ text }) => text === 'Salt');
    expect(second.x - first.x).toBeCloseTo(50, 1);
    expect(second.y - first.y).toBeCloseTo(10, 1);
    expect(runOf(page, 'Silk').angle).toBe(90);
    expect(runOf(page, 'Turned')).toMatchObject({ angle: 0, size: 8 });
  });

  it('puts things on the cells of a board', async () => {
    const yard = 'grid: square\ncell: 20mm\nlegend: { ".": {} }\nmap: |\n  . . .\n  . . .\n';
    const marks = '[{ at: a1, show: goods/silk }, { at: C2, show: goods/silk }]';
    const page = await figure(`scale: 50%\nshow: [{ show: yard, turn: 90, with: ${marks} }]`, {
      'data/boards/g/yard.yaml': yard,
    });
    const [first, second] = page.runs.filter(({ text }) => text === 'Silk');
    expect(second.x - first.x).toBeCloseTo(-10, 1);
    expect(second.y - first.y).toBeCloseTo(20, 1);
  });

  it('turns the positions on a thing with it', async () => {
    const marks = '[{ at: [0%, 0%], show: goods/silk }, { at: [40mm, 20mm], show: goods/silk }]';
    const page = await figure(`scale: 50%\nshow: [{ show: goods/salt, turn: 90, with: ${marks} }]`);
    const [first, second] = page.runs.filter(({ text }) => text === 'Silk');
    expect(second.x - first.x).toBeCloseTo(-10, 1);
    expect(second.y - first.y).toBeCloseTo(20, 1);
  });

  it('keeps a picture in low ink', async () => {
    const png = await sharp({ create: { width: 400, height: 400, channels: 3, background: '#ff0000' } })
      .png()
      .toBuffer();
    const pdf = await book('![A map](map.png)', { 'data/rulebooks/map.png': png }, { ink: 'low' });
    const { x, y } = runOf(pdf.pages[0], 'A map');
    const [red, green] = (await pdf.pixels(0)).at(x, y - 20);
    expect(red - green).toBeGreaterThan(200);
  });
});

it('a picture that prints under 150 dpi is a warning, given once', async () => {
  const create = { width: 100, height: 100, channels: 3, background: 'red' };
  const files = { 'data/rulebooks/a.png': await sharp({ create }).png().toBuffer() };
  const blurred = async (width) =>
    (await problemsOf(fence('figure', `show: a.png\nwidth: ${width}`), files))
      .filter(({ code }) => code === 'low-resolution')
      .map(({ message }) => message);
  expect(await blurred('0.5in')).toEqual([]);
  expect(await blurred('1in')).toEqual([expect.stringContaining('a.png prints at 100 dpi')]);
});
