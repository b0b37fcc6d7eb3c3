import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOX_KEY_ORDER } from '../../src/edit/yaml/box-order.ts';
import { templateSchema } from '../../src/model/schema/template.ts';
import { bindingOf, casesFormula, fieldFormula } from '../../src/preview/page/editor/design/bindings.ts';
import { linesOf, moved, resized, snapped, snappedAngle } from '../../src/preview/page/editor/design/geometry.ts';
import { paintOf, paintText, shadeFormula, shadeOf } from '../../src/preview/page/editor/design/paint.ts';
import * as plans from '../../src/preview/page/editor/design/plans.ts';
import { Sketch } from '../../src/preview/page/editor/design/sketch.ts';
import { editorOf } from '../support/editor.ts';
import { CARDS } from '../support/preview.ts';
import { built, DECK, project } from '../support/project.ts';

const TEMPLATE = 'templates/card.yaml';

/** The canvas without its page: deeds are planned as it plans them, and carried out by the server. */
async function canvasOf(template, more = {}, query = {}) {
  const editor = await editorOf(project({ [DECK]: `template: card\n${CARDS}`, [TEMPLATE]: template, ...more }));
  const canvas = {
    ...editor,
    text: () => editor.read(TEMPLATE),
    async look() {
      const view = await editor.json('design', { thing: 'deck/knight', ...query });
      return (canvas.sketch = new Sketch(view, view.root));
    },
    box: (...steps) => steps.reduce((box, index) => box.children[index], canvas.sketch.root),
    async run(plan) {
      const reply = await editor.send('edit', {
        label: '',
        actions: [{ do: 'values', file: plan.file, edits: plan.edits }],
      });
      expect(reply).toMatchObject({ ok: true });
      await canvas.look();
      return plan.chosen && canvas.sketch.typedAt({ file: plan.file, path: plan.chosen });
    },
    drag: (box, x, y) => canvas.run(plans.place(canvas.sketch, box, moved(canvas.sketch.room(box), { x, y }))),
  };
  await canvas.look();
  return canvas;
}

const near = ({ x, y, width, height }, digits = 0) =>
  Object.fromEntries(
    Object.entries({ x, y, width, height }).map(([key, value]) => [key, expect.closeTo(value, digits)]),
  );

const STACK = `padding: 2mm
stack:
  # The title.
  - { text: "{{name}}", left: 4mm, right: 4mm, top: 3mm }
  - text: "{{cost}}" # a badge
    right: 10%
    bottom: 0.25in
    width: 9mm
    height: 9mm
  - { background: gold, left: 20mm, top: 30mm, width: 10mm, height: 20mm }
`;

const COLUMN = `background: white
padding: 3mm
gap: 2mm
column:
  # The title.
  - { text: "{{name}}" }
  - grow: 1
    row:
      - { text: "{{cost}}", width: 8mm }
      - { text: "{{text}}", grow: 1 }
  - { text: "{{type}}" }
`;

describe('moving and sizing', () => {
  test('a box stays held by its own edges, in their own units, and nothing else changes', async () => {
    const canvas = await canvasOf(STACK);
    await canvas.drag(canvas.box(0), 1.04, 0);
    await canvas.drag(canvas.box(1), -5.95, -2.54);
    expect(canvas.text()).toBe(
      STACK.replace('left: 4mm, right: 4mm', 'left: 5mm, right: 3mm').replace('10%', '20%').replace('0.25in', '0.35in'),
    );
  });

  test('a new length has the unit that its file has most', async () => {
    const canvas = await canvasOf(
      'stack:\n  - { text: "{{name}}", left: 0.5in, top: 0.25in, font-size: 9pt, min-font-size: 6pt, line-height: 1 }\n',
    );
    await canvas.run(plans.place(canvas.sketch, canvas.box(0), { ...canvas.sketch.room(canvas.box(0)), width: 25.4 }));
    expect(canvas.text()).toMatch(/width: 1in[ ,]/);
  });

  test('wherever a box is dropped, and however it is held or turned, that is where it lies', async () => {
    const holds = [
      'left: 9mm, top: 9mm',
      'right: 9mm, bottom: 9mm, margin: 1mm 2mm',
      'left: 10%, right: 50%, top: 10%, bottom: 70%',
      'left: 9mm, top: 9mm, rotate: 30',
      'left: 9mm, top: 9mm, rotate: 90',
    ];
    const boxes = holds.map(
      (hold) => `    - { background: gold, ${hold}${hold.includes('%') ? '' : ', width: 12mm, height: 7mm'} }\n`,
    );
    const canvas = await canvasOf(
      `stack:\n- rotate: 20\n  padding: 2mm 1mm 3mm 4mm\n  overflow: visible\n  stack:\n${boxes.join('')}    - { background: red }\n`,
    );
    const step = fc.integer({ min: -40, max: 40 }).map((tenths) => tenths / 10);
    const deed = fc.tuple(
      fc.nat(holds.length),
      fc.record({ x: step, y: step }),
      fc.constantFrom(undefined, [1, 1], [-1, 0], [0, -1]),
    );
    for (const [index, by, grip] of fc.sample(deed, { seed: 24, numRuns: 40 })) {
      const room = canvas.sketch.room(canvas.box(0, index));
      const wanted = grip ? resized(room, grip, by) : moved(room, by);
      await canvas.run(plans.place(canvas.sketch, canvas.box(0, index), wanted));
      expect(canvas.sketch.room(canvas.box(0, index))).toMatchObject(near(wanted));
    }
    expect(canvas.text()).not.toMatch(/\d\.\d\d/);
  });

  test('a box that is pulled out to the far edge is held there', async () => {
    const canvas = await canvasOf('stack:\n  - { left: 5mm, top: 46mm, width: 10mm, height: 10mm, background: red }\n');
    const room = resized(canvas.sketch.room(canvas.box(0)), [1, 1], { x: 5, y: 32.9 });
    await canvas.run(plans.place(canvas.sketch, canvas.box(0), room));
    expect(canvas.text()).toContain('{ left: 5mm, top: 46mm, bottom: 0, width: 15mm, background: red }');
    expect(canvas.sketch.room(canvas.box(0))).toMatchObject(near(room));
  });

  test('in a column, a handle states a size in place of grow', async () => {
    const canvas = await canvasOf(COLUMN);
    await canvas.run(plans.place(canvas.sketch, canvas.box(1), { ...canvas.sketch.room(canvas.box(1)), height: 30 }));
    expect(canvas.text()).toBe(COLUMN.replace('- grow: 1\n    row', '- height: 30mm\n    row'));
  });

  test('a quarter turn turns the box, and not only what is in it', async () => {
    const canvas = await canvasOf(STACK);
    const before = canvas.sketch.placed(canvas.box(2));
    await canvas.run(plans.turn(canvas.sketch, canvas.box(2), 90));
    expect(canvas.sketch.placed(canvas.box(2))).toMatchObject({ ...near(before), angle: 90 });
    await canvas.run(plans.turn(canvas.sketch, canvas.box(2), 0));
    expect(canvas.text()).toBe(STACK);
  });

  test('a plan names the formulas that it would replace', async () => {
    const { sketch, box } = await canvasOf(
      'stack:\n  - { background: red, left: 2mm, top: 2mm, height: 5mm, width: "{{multiply cost 4}}mm" }\n',
    );
    const room = sketch.room(box(0));
    expect(plans.place(sketch, box(0), moved(room, { x: 3, y: 3 })).formulas).toEqual([]);
    expect(plans.place(sketch, box(0), resized(room, [1, 0], { x: 3, y: 0 })).formulas).toEqual([
      'width: {{multiply cost 4}}mm',
    ]);
  });

  test('an edge snaps to a guide that is near, and else to the grid', () => {
    const box = { x: 15, y: 15, width: 10, height: 10, angle: 0 };
    const lines = linesOf([{ x: 31.75, y: 44.45, width: 57.5, height: 82.9, angle: 0 }]);
    expect(snapped(box, { x: -6.7, y: 5.3 }, undefined, lines, 0.6)).toEqual({
      by: { x: expect.closeTo(-7), y: expect.closeTo(5.5) },
      met: { x: [3], y: [] },
    });
    expect(snapped(box, { x: 16.5, y: 0.1 }, undefined, lines, 0.6).by).toEqual({ x: expect.closeTo(16.75), y: 0 });
    expect([43, 38, -2].map((angle) => snappedAngle(angle, false))).toEqual([45, 38, 0]);
  });
});

describe('the tree', () => {
  test('keys are written in a tidy order, whatever order they are set in', async () => {
    const canvas = await canvasOf('stack:\n  - text: A\n');
    const keys = {
      'font-size': '9pt',
      'border-width': '1pt',
      top: '5mm',
      background: 'gold',
      if: '{{cost}}',
      left: '5mm',
    };
    for (const [key, set] of Object.entries(keys))
      await canvas.run({ file: TEMPLATE, edits: [{ path: ['stack', 0, key], set }] });
    expect(
      canvas
        .text()
        .match(/[\w-]+(?=: )/g)
        .join(' '),
    ).toBe('if text left top background border-width font-size');
  });

  test('a plain box comes to hold others', async () => {
    const canvas = await canvasOf(STACK);
    await canvas.run(plans.arrange(canvas.sketch, canvas.box(2), 'column'));
    expect(canvas.sketch.openingAt({ x: 27, y: 40 }).parent).toBe(canvas.box(2));
  });

  test('a place in the file belongs to the box that it is typed in', async () => {
    const { sketch, box } = await canvasOf(COLUMN);
    const at = (line, column) => sketch.boxesAt({ file: TEMPLATE, line, column });
    expect([at(2, 1), at(6, 5), at(7, 11), at(10, 20)]).toEqual([[box()], [box(0)], [box(1)], [box(1, 1)]]);
    expect(sketch.boxesAt({ file: DECK, line: 6, column: 5 })).toEqual([]);
  });

  test('a box is reordered with its comment, and added where it is dropped', async () => {
    const canvas = await canvasOf(COLUMN);
    await canvas.run(plans.move(canvas.sketch, canvas.box(0), canvas.sketch.openingIn(canvas.box(), { x: 30, y: 88 })));
    const title = '  # The title.\n  - { text: "{{name}}" }\n';
    expect(canvas.text()).toBe(COLUMN.replace(title, '') + title);
    const added = await canvas.run(
      plans.add(canvas.sketch, canvas.sketch.openingAt({ x: 12, y: 40 }), { text: 'Hi' }, { width: 9, height: 9 }, {}),
    );
    expect(added).toBe(canvas.box(0, 1));
    expect(canvas.text()).toContain('8mm }\n      - { text: Hi }\n');
  });

  test('grouping, ungrouping, floating and freeing move nothing', async () => {
    const placesIn = ({ sketch }) =>
      sketch.boxes
        .filter(({ typed }) => 'text' in typed[0].keys || typed[0].keys.background === 'gold')
        .map((box) => sketch.room(box));
    const stack = await canvasOf(STACK);
    const [title, badge, bar] = placesIn(stack);
    const group = await stack.run(plans.group(stack.sketch, [stack.box(2), stack.box(0)]));
    expect(placesIn(stack)).toMatchObject([title, bar, badge].map((room) => near(room)));
    await stack.run(plans.ungroup(stack.sketch, group));
    expect(placesIn(stack)).toMatchObject([title, bar, badge].map((room) => near(room)));
    expect(stack.text()).toMatch(/# The title.\n {2}- \{ text: "\{\{name\}\}".*# a badge/s);

    const column = await canvasOf(COLUMN);
    const before = placesIn(column).map((room) => near(room));
    await column.run(plans.arrange(column.sketch, column.box(), 'stack'));
    expect(placesIn(column)).toMatchObject(before);
    await column.send('undo');
    await column.look();
    const floated = await column.run(plans.float(column.sketch, column.box(1, 0)));
    expect(column.sketch.room(floated)).toMatchObject(before[1]);
    expect(column.text().replace(/(top|height): [\d.]+mm/g, '$1: N')).toBe(`background: white
stack:
  - padding: 3mm
    gap: 2mm
    column:
      # The title.
      - { text: "{{name}}" }
      - grow: 1
        row:
          - { text: "{{text}}", grow: 1 }
      - { text: "{{type}}" }
  - { text: "{{cost}}", left: 3mm, top: N, width: 8mm, height: N }
`);
  });

  test('a copy lies beside its original, and deleting takes a box with its comment', async () => {
    const canvas = await canvasOf(STACK);
    await canvas.run(plans.duplicate(canvas.sketch, canvas.box(2)));
    expect(canvas.text()).toBe(`${STACK}  - { background: gold, left: 22mm, top: 32mm, width: 10mm, height: 20mm }\n`);
    await canvas.run(plans.remove([canvas.box(1), canvas.box(3)]));
    expect(canvas.text()).toBe(STACK.replace(/ {2}- text.*height: 9mm\n/s, ''));
  });

  test('each use of a part has boxes of its own, and a drag changes the use', async () => {
    const part = 'width: 9mm\nheight: 9mm\nstack:\n  - { text: "{{value}}" }\n';
    const uses =
      'stack:\n  - { use: badge, with: { value: 1 }, left: 5mm, top: 5mm }\n  - { use: "{{default nothing \'badge\'}}", with: { value: 2 }, left: 30mm, top: 5mm }\n';
    const canvas = await canvasOf(uses, { 'templates/badge.yaml': part });
    expect([0, 1].map((use) => canvas.sketch.room(canvas.box(use, 0)).x)).toEqual([9.5, 34.5]);
    expect(canvas.box(1, 0).typed[0]).toMatchObject({ file: 'templates/badge.yaml', path: ['stack', 0] });
    await canvas.run(
      plans.place(canvas.sketch, canvas.box(0), resized(canvas.sketch.room(canvas.box(0)), [1, 0], { x: 3, y: 0 })),
    );
    expect([canvas.text(), canvas.read('templates/badge.yaml')]).toEqual([
      uses.replace('top: 5mm }', 'top: 5mm, width: 12mm }'),
      part,
    ]);
  });

  test.each([
    ['a back', { [DECK]: `back: card\n${CARDS}` }, { side: 'back' }],
    [
      'a round token',
      {
        'data/pieces/g/coins.yaml':
          'kind: token\nshape: circle\nsize: 40mm\ntemplate: card\npieces: [{ name: Coin }]\n',
      },
      { thing: 'coins/coin' },
    ],
    [
      'a standee',
      { 'data/pieces/g/men.yaml': 'kind: standee\nsize: 30mm x 40mm\ntemplate: card\npieces: [{ name: Man }]\n' },
      { thing: 'men/man' },
    ],
  ])('it works on %s', async (_, files, query) => {
    const canvas = await canvasOf(
      'stack:\n  - { background: red, left: 10mm, top: 10mm, width: 5mm, height: 5mm }\n',
      files,
      query,
    );
    const wanted = moved(canvas.sketch.room(canvas.box(0)), { x: 2, y: 3 });
    await canvas.drag(canvas.box(0), 2, 3);
    expect(canvas.sketch.room(canvas.box(0))).toMatchObject(near(wanted));
  });
});

describe('values that follow the record', () => {
  test('what the page writes, it reads back', () => {
    const word = fc.stringMatching(/^[\w é"'#.-]{1,8}$/);
    const cases = fc.uniqueArray(fc.tuple(word, word), { minLength: 1, selector: ([when]) => when });
    const property = fc.property(
      fc.constantFrom('type', 'card text', '2nd', 'else'),
      cases,
      fc.oneof(word, fc.constant('')),
      (field, cases, otherwise) => {
        expect(bindingOf(casesFormula({ field, cases, otherwise }))).toEqual({
          kind: 'cases',
          field,
          cases,
          otherwise,
        });
        expect(bindingOf(fieldFormula(field))).toEqual({ kind: 'field', field });
      },
    );
    fc.assert(property, { seed: 24 });
    expect(
      ['{{upper name}}', 'A {{name}}', '{{#if (eq a "x")}}{{b}}{{/if}}'].map((value) => bindingOf(value).kind),
    ).toEqual(Array(3).fill('formula'));
  });

  test.each([
    ['rgb(1, 2, 3)', 1],
    ['{{lighten [card kind] 0.9}}', 1],
    ['linear-gradient(transparent, night 13mm)', 2],
    ['linear-gradient(30deg, rgb(0 0 0 / 50%) 10% 20%, 40%, rgb(1, 2, 3))', 3],
    ['linear-gradient(to right, transparent, {{realm}}, transparent)', 3],
    ['radial-gradient(circle at 35% 25%, {{contrast realm}}, {{darken realm 0.6}} 80%)', 2],
  ])('%s is taken apart and put together', (text, count) => {
    const paint = paintOf(text);
    expect([paint.stops.length, paintText(paint)]).toEqual([count, text]);
    for (const { color } of paint.stops) if (color.includes('{{')) expect(shadeFormula(shadeOf(color))).toBe(color);
  });

  test('a paint with more to it stays a formula', () => {
    const texts = ['{{lighten (lookup a b) 0.5}}', 'linear-gradient({{#if a}}red{{else}}blue{{/if}}, red)'];
    expect(texts.map(paintOf)).toEqual([undefined, undefined]);
  });

  test('and the engine prints as the page says', async () => {
    const by = (field, cases) => casesFormula({ field, cases, otherwise: 'other' });
    const text = `${by('type', [
      ['Ranged', 'far'],
      ['Mage', 'odd'],
    ])}-${by('cost', [['3', 'dear']])}`;
    const { text: printed } = await built(
      { [DECK]: `template: card\n${CARDS}`, [TEMPLATE]: JSON.stringify({ text }) },
      { layout: 'fronts' },
    );
    expect(printed.match(/\w+-\w+/g).sort()).toEqual([...Array(3).fill('far-other'), ...Array(2).fill('other-dear')]);
  });
});

test('every key of a box has its place in the tidy order', () => {
  expect(BOX_KEY_ORDER.toSorted()).toEqual(Object.keys(templateSchema.properties).sort());
});
