import { expect, test } from 'vitest';
import { diff, exportKits } from '../../src/index.ts';
import { edited, reprinted } from '../history/support.ts';
import { edited as editedBy, records } from '../support/edit.ts';
import { built, DECK, diagnosticsOf, project } from '../support/project.ts';

const SHEET = 'data/pieces/g/sheet.yaml';
const files = (keys = '', template = 'column: [{ text: Pitch }, { show: deck/bolt }]') => ({
  [DECK]: 'cards: [{ name: Bolt, text: old }]',
  [SHEET]: `title: Flyer\nkind: page\ntemplate: t\n${keys}`,
  'templates/t.yaml': template,
  'templates/b.yaml': 'text: Overleaf',
});
const alone = (keys, options) => built(files(keys), { only: ['sheet'], ...options });

test.each(['a4', 'letter'])('a page fills %s paper, keeps inside the margin, and has no marks', async (paper) => {
  const pdf = await alone('', { paper, layout: 'fronts', margin: '8mm' });
  expect(pdf.diagnostics).toEqual([]);
  expect(pdf.pages).toHaveLength(1);
  expect(pdf.pages[0].runs.find(({ text }) => text === 'Pitch').x).toBeCloseTo(8, 1);
  const { at } = await pdf.pixels(0);
  for (let y = 0; y < 270; y += 0.25) expect([...at(7, y), ...at(1, y)].every((value) => value === 255)).toBe(true);
});

test.each(['duplex', 'fronts', 'fold', 'single'])('its back follows it in %s, at its size', async (layout) => {
  const { pages } = await alone('back: b', { layout, ...(layout === 'duplex' && { backOffset: '1mm,0mm' }) });
  expect(pages.map(({ text }) => text.split(' ')[0])).toEqual(['Pitch', 'Overleaf']);
  expect(pages[1].width).toBeCloseTo(pages[0].width);
});

test('one with a size is turned to fit, or refused', async () => {
  const { pages } = await alone('size: 297mm x 210mm', { paper: 'a4' });
  expect(pages[0].runs[0].angle).toBe(90);
  expect(await diagnosticsOf(files('size: 300mm x 400mm'))).toMatchObject([{ code: 'larger-than-paper' }]);
});

test('one with no template prints its fields', async () => {
  const pdf = await built({ [SHEET]: 'kind: page\nback: plain\npieces: [{ name: Aid, text: Draw two. }]' });
  expect([pdf.diagnostics, pdf.pages[0].text]).toEqual([[], 'Aid Draw two.']);
});

test('text in the margin is an error', async () => {
  expect(await diagnosticsOf(files('', 'stack: [{ text: Edge, left: 1mm, top: 30mm }]'))).toMatchObject([
    { code: 'hidden-text', file: 'templates/t.yaml', message: expect.stringContaining("printer's margin") },
  ]);
});

test('it is not in the box', async () => {
  const game = (contents) => ({ ...files(), 'data/games/g.yaml': `title: G\ncontents: ${contents}` });
  const whole = { ...game('{ deck: 1 }'), 'data/rulebooks/g.md': '# G\n\n{contents}\n' };
  const { text } = await built(whole, { cover: true });
  expect([text.includes('Pitch'), text.includes('Flyer')]).toEqual([true, false]);
  expect((await diagnosticsOf(game('{ deck: 1, sheet: 1 }')))[0].message).toContain('is a page');
  for (const format of ['tts', 'vtt', 'cut']) {
    const { ok, folders } = await exportKits({
      root: project(files()),
      format,
      dpi: format === 'cut' ? undefined : 72,
    });
    expect([ok, folders[0].leftOut]).toEqual([true, ['sheet']]);
  }
});

test('a change to a card is a change to the page that shows it', async () => {
  const root = edited(files(), { [DECK]: 'cards: [{ name: Bolt, text: new }]' });
  const { print } = (await diff({ root, ref: 'v1' })).games[0];
  expect(print.map(({ component }) => component)).toEqual(['deck', 'sheet']);
  expect((await reprinted(root)).body).toContain('Pitch Bolt new');
});

test('a renamed record is still shown', async () => {
  const showing = (id) => ({
    [SHEET]: `kind: page\ntemplate: t\npieces: [{ name: Flyer, star: deck/${id}, pick: ${id}, word: bolt }]\n`,
    'templates/t.yaml': `row:
  - show: deck/${id}
  - show: "{{star}}"
  - show: "deck/{{pick}}"
  - { each: [${id}], show: "deck/{{item}}" }
  - { each: [{ card: ${id} }], as: one, show: "deck/{{one.card}}" }
  - text: bolt {{word}}
`,
  });
  const rename = records({ id: 'bolt', set: { name: 'Spark' } });
  expect(await editedBy({ [DECK]: 'cards: [{ name: Bolt }]\n', ...showing('bolt') }, rename)).toMatchObject(
    showing('spark'),
  );
});
