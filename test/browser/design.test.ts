import { expect, test } from 'vitest';
import { CARDS } from '../support/preview.ts';
import { DECK } from '../support/project.ts';
import { openEditor } from './support.ts';

const TEMPLATE = 'templates/card.yaml';

/** The editor's Design view. Points are in millimetres on the face. */
async function canvas(files) {
  const site = await openEditor(files);
  const { page } = site;
  await site.click('Design');
  await page.locator('.design-stage img').waitFor();
  const onScreen = (point) =>
    page
      .locator('.design-stage svg')
      .evaluate((svg, [x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()).toJSON(), point);
  const pointOf = async (where) => {
    if (Array.isArray(where)) return onScreen(where);
    await where.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await where.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  return {
    ...site,
    row: (name) => page.getByRole('treeitem', { name }),
    async tap(where, options) {
      const { x, y } = await pointOf(where);
      await page.mouse.click(x, y, options);
    },
    async drag(start, end) {
      const [from, to] = [await pointOf(start), await pointOf(end)];
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 4 });
      await page.mouse.up();
    },
    /** Waits for a file to match, and for the page to have caught up. */
    async until(file, wanted) {
      await expect.poll(() => site.read(file)).toMatch(wanted);
      await page.locator('.mark, .met, .says').first().waitFor({ state: 'detached' });
    },
  };
}

test('a card is designed from a blank with the pointer, and its template reads as if it were typed', async () => {
  const { page, click, row, drag, tap, press, until, read, barriers } = await canvas({ [DECK]: CARDS });
  const file = 'templates/g/deck.yaml';
  await click('Start from a blank card');
  await drag(page.getByRole('button', { name: 'Add Circle' }), [30, 40]);
  await row('circle').waitFor();
  // Near the safe zone's corner, to which it snaps.
  await drag([30, 40], [54.2, 79.6]);
  await until(file, /left: 48.5mm\s+top: 73.9mm/);
  await drag(page.locator('[data-handle="0"]'), [50.6, 76]);
  await until(file, 'width: 10mm');
  await page.getByLabel('Background comes from').selectOption('cases:type');
  await page.getByRole('combobox', { name: 'Background for Melee', exact: true }).fill('salmon');
  await until(file, 'salmon');

  await drag(page.locator('.chips').getByRole('button', { name: 'Add Text' }), [31.75, 50]);
  await row('Text').waitFor();
  await tap([31.75, 50]);
  await press('ArrowDown', 'ArrowDown', 'Shift+ArrowLeft');
  await until(file, /left: 2mm\s+top: 39mm/);
  await drag(page.locator('[data-handle="turn"]'), [47, 16.4]);
  await page.getByRole('textbox', { name: 'Font size' }).fill('8');
  await until(file, '8pt');
  expect(read(file)).toBe(`background: white
stack:
  - text: "{{name}}"
    left: 8%
    right: 8%
    top: 6%
    font-size: 12pt
    font-weight: bold
    text-align: center
  - left: 50.5mm
    top: 75.9mm
    width: 10mm
    height: 10mm
    shape: circle
    background: "{{#if (eq type 'Melee')}}salmon{{else}}#c9d6f2{{/if}}"
  - text: "{{text}}"
    left: 2mm
    top: 39mm
    width: 50mm
    height: 24mm
    rotate: 30
    font-size: 8pt
`);
  expect(await barriers()).toEqual([]);
});

test('a drag reorders a column, and the cards that a change breaks show at once', async () => {
  const template =
    'padding: 5mm\ncolumn:\n  - { text: "{{name}}", height: 10mm }\n  - { text: "{{text}}", height: 10mm }\n  - { text: "{{cost}} {{type}}" }\n';
  const { page, drag, row, click, until } = await canvas({ [DECK]: `template: card\n${CARDS}`, [TEMPLATE]: template });
  await drag([30, 10], [30, 24]);
  await until(TEMPLATE, /\{\{text\}\}.*\n.*\{\{name\}\}/);
  await row('Text').click();
  await page.getByRole('textbox', { name: 'Font size' }).fill('30');
  await page.getByText('3 have a problem').waitFor();
  await click('Longest text');
  await page.locator('.records-strip').getByText('3 of 3').waitFor();
});

test.each(['column', 'stack'])('a box dragged clear of its row, in a %s, lies where it is dropped', async (flow) => {
  const template = `${flow}:\n  - height: 10mm\n    row:\n      - { text: "{{name}}", width: 30mm }\n      - { text: "{{cost}}", width: 10mm }\n`;
  const { drag, until, read } = await canvas({ [DECK]: `template: card\n${CARDS}`, [TEMPLATE]: template });
  await drag([35, 5], [5, 12]);
  await until(TEMPLATE, /\{\{cost\}\}.*\n.*\{\{name\}\}/);
  expect(read(TEMPLATE)).not.toContain('left');
  await drag([5, 5], [15, 60]);
  await until(TEMPLATE, /\n {2}- .*\{\{cost\}\}.*left: 10mm, top: 55mm/);
});

test('a new board opens in Design, and its close look leads there', async () => {
  const { page, click } = await openEditor();
  await click('Add a deck or pieces');
  await page.keyboard.type('Sound');
  await page.getByRole('radio', { name: 'A map board' }).check();
  await click('Add');
  await click('Draw links');
  await click('In the box');
  await page.locator('.tile').getByRole('img', { name: 'Sound' }).click();
  await click('Change it in Design');
  await click('Draw links');
});

test('a drag that ends before the last one is saved is kept too', async () => {
  const template = 'stack:\n  - { left: 10mm, top: 10mm, width: 8mm, height: 8mm, background: gold }\n';
  const { page, drag, until } = await canvas({ [DECK]: `template: card\n${CARDS}`, [TEMPLATE]: template });
  let letThrough = () => {};
  const isLetThrough = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/edit', (route) => isLetThrough.then(() => route.continue()));
  await drag([14, 14], [14, 24]);
  await drag([14, 24], [14, 60]);
  letThrough();
  await until(TEMPLATE, 'top: 56mm');
});

test('shades, fades and named colours need no typing of formulas, and a box shows its own problems', async () => {
  const template = `with:
  colors: { Melee: "#aa0000", Ranged: "#00aa00" }
  tint: "{{lookup colors type}}"
stack:
  - { left: 5mm, top: 5mm, width: 30mm, height: 9mm, background: gold }
  - { text: "{{name}} {{cost}}/", left: 5mm, top: 30mm }
  - { text: "{{text}}", left: 5mm, top: 50mm, width: 6mm, height: 2mm }
`;
  const { page, row, click, press, until, barriers } = await canvas({
    [DECK]: `template: card\n${CARDS}`,
    [TEMPLATE]: template,
  });
  const ranged = page.getByRole('combobox', { name: 'Ranged', exact: true });
  await ranged.fill('');
  await until(TEMPLATE, '{ Melee: "#aa0000" }');
  await ranged.fill('teal');
  await until(TEMPLATE, /colors: \{ Melee: "#aa0000", Ranged: "?teal"? \}/);
  const problems = page.getByRole('list', { name: 'Problems of the chosen box' });
  await problems.getByRole('button', { name: 'Text' }).first().click();
  expect(await row('Text').getAttribute('aria-selected')).toBe('true');

  await row('Box').click();
  await problems.waitFor({ state: 'detached' });
  await page.getByLabel('Background comes from').selectOption('field:tint');
  await page.getByLabel('Background: shade').selectOption('darken');
  await page.getByLabel('Background: fade').selectOption('Fade across');
  await page.getByLabel('Background: colour 2 is at').fill('13');
  await click('Add a colour');
  await until(TEMPLATE, 'linear-gradient(to right, {{darken tint 0.5}}, transparent 13mm, transparent)');
  expect(await barriers()).toEqual([]);

  await row(/name/i).click();
  // An arrow key opens the menu, and replaces nothing.
  await page.getByLabel('Text comes from').focus();
  await press('ArrowDown', 'Escape');
  await page.getByLabel('Text comes from').selectOption('fact:{{@total}}');
  await until(TEMPLATE, '"{{name}} {{cost}}/{{@total}}"');
});

test('a formula and a shared part are changed only when the user says so', async () => {
  const template =
    'stack:\n  - { background: red, left: 5mm, top: 5mm, height: 10mm, width: "{{multiply cost 10}}mm" }\n  - { use: badge, left: 5mm, top: 30mm }\n  - { use: badge, left: 35mm, top: 30mm }\n';
  const part =
    'width: 20mm\nheight: 20mm\nstack:\n  - { background: gold, left: 2mm, top: 2mm, width: 8mm, height: 8mm }\n';
  const { page, drag, tap, click, until, read } = await canvas({
    [DECK]: `template: card\n${CARDS}`,
    [TEMPLATE]: template,
    'templates/badge.yaml': part,
  });
  await tap([10, 10]);
  await drag(page.locator('[data-handle="3"]'), [25, 10]);
  await page.getByRole('dialog', { name: 'Replace a formula?' }).getByText('{{multiply cost 10}}mm').waitFor();
  await click('Cancel');
  await drag([41, 36], [48.5, 36]);
  await page.getByRole('dialog').getByText('badge is a part that is used 2 times').waitFor();
  await page.getByRole('dialog').getByRole('button', { name: 'Only here, in a copy' }).click();
  await until(TEMPLATE, 'badge-2');
  expect([TEMPLATE, 'templates/badge.yaml', 'templates/badge-2.yaml'].map(read)).toEqual([
    template.replace('badge, left: 35', 'badge-2, left: 35'),
    part,
    part.replace('left: 2mm', 'left: 10mm'),
  ]);
});

test('on a board, places are dragged, added and linked, and cells and walls are painted', async () => {
  const [town, hall] = ['data/boards/g/a-town.yaml', 'data/boards/g/hall.yaml'];
  const { page, drag, tap, click, until, read, barriers } = await canvas({
    [town]:
      'size: 200mm x 150mm\nplaces:\n  - { name: Docks, at: [40mm, 50mm] } # by the sea\n  - { name: Bank, at: [50%, 100mm] }\n',
    [hall]: 'cell: 20mm\nlegend:\n  ".": {}\n  X: { blocks: true }\nmap: |\n  . . .\n  . . .\n',
  });
  await drag([100, 100], [150, 50.6]);
  await until(town, '[75%, 50mm]');
  await tap([100, 120], { clickCount: 2 });
  await page.keyboard.type('Old Mill\n');
  await page.locator('[data-spot="2"]').first().waitFor();
  await click('Draw links');
  await drag([40, 50], [100, 120]);
  await until(town, 'links');
  expect(read(town)).toBe(
    'size: 200mm x 150mm\nplaces:\n  - { name: Docks, at: [40mm, 50mm] } # by the sea\n  - { name: Bank, at: [75%, 50mm] }\n  - { name: Old Mill, at: [100mm, 120mm] }\nlinks:\n  - [docks, old-mill]\n',
  );
  expect(await barriers()).toEqual([]);

  await page.getByLabel('What to design').selectOption('hall');
  await page.locator('.painting').waitFor();
  await drag([10, 30], [30, 30]);
  await until(hall, 'X X .');
  await click('Walls');
  await drag([30, 20], [50, 20]);
  await until(hall, '  . . .\n    - -\n  X X .\n');
});

test('the looks are shown on the deck’s own cards, and one is chosen and undone', async () => {
  const { page, click, row, read, barriers } = await canvas({ [DECK]: CARDS });
  await click('Choose a look');
  const looks = page.locator('.look-grid > button');
  await expect.poll(() => looks.locator('img').count()).toBeGreaterThanOrEqual(18);
  expect(await barriers()).toEqual([]);
  await looks.first().click();
  await row('Name').waitFor();
  expect(read(DECK)).toMatch(/^template: .+\nback: /m);
  await click('Undo');
  await expect.poll(() => read(DECK)).toBe(CARDS);
});

test('a text that runs on is chosen on a further card, as one box even where it holds a table', async () => {
  const rows = Array.from({ length: 30 }, (_, index) => `| ${index} | Ebb |`);
  const cards = [{ name: 'Tale', text: ['| Roll | Tide |', '| - | - |', ...rows].join('\n') }];
  const { page, click, tap, until } = await canvas({
    [DECK]: JSON.stringify({ template: 'card', 'run-on': 'cards', cards }),
    [TEMPLATE]: 'padding: 4mm\ncolumn:\n  - { text: "{{text}}", overflow: run-on, grow: 1 }\n',
  });
  await click('Show Tale (2/2)');
  await tap([30, 12]);
  await page.getByLabel('Font size', { exact: true }).fill('14pt');
  await until(TEMPLATE, /overflow: run-on.*font-size: 14pt/);
  await page.getByRole('button', { name: 'Show Tale (3/3)' }).waitFor();
  expect(await page.locator('.design-stage .handles rect').count()).toBeLessThan(20);
});

test("a box's top, underside and sides are each designed on its net", async () => {
  const box = 'data/pieces/g/box.yaml';
  const { page, click, drag, row, until } = await canvas({
    [DECK]: CARDS,
    [box]: 'title: Crate\nkind: box\nstyle: lid\nsize: 80mm x 100mm\ndepth: 30mm\n',
  });
  await page.getByLabel('What to design').selectOption({ label: 'Crate' });
  for (const [side, key, template, point, place] of [
    ['Front', 'template', 'box', [70, 110], /left: 33.5mm\s+top: 73.5mm/],
    ['Back', 'back', 'box-back', [70, 110], /left: 33.5mm\s+top: 73.5mm/],
    ['Sides', 'sides', 'box-sides', [50, 150], /left: 13.5mm\s+top: 9.5mm/],
  ]) {
    await click(side);
    await page.getByRole('button', { name: /^Start from a blank/ }).click();
    await until(box, `${key}: g/${template}`);
    await drag(page.getByRole('button', { name: 'Add Circle' }), point);
    await row('circle').waitFor();
    await until(`templates/g/${template}.yaml`, place);
  }
});
