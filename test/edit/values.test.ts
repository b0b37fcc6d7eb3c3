import { describe, expect, test } from 'vitest';
import { edited, refused, values } from '../support/edit.ts';

const FILE = 'templates/card.yaml';
const after = async (text, ...edits) => (await edited({ [FILE]: text }, values(FILE, ...edits)))[FILE];
const refusal = (text, ...edits) => refused({ [FILE]: text }, values(FILE, ...edits));

describe('a scalar', () => {
  test.each([
    ['a: old   # why\n', 'new', 'a: new   # why\n'],
    ["a: 'old'\n", "it's", "a: 'it''s'\n"],
    ['a: "old"\n', 'new', 'a: "new"\n'],
    ['a: "old"\n', 4, 'a: 4\n'],
    ['a: 3\n', '4', 'a: "4"\n'],
    ['a: old\n', '007', 'a: "007"\n'],
    ['a: +1\n', '+2', 'a: +2\n'],
    ['a: old\n', 'null', 'a: "null"\n'],
    ['a: old\n', 'Say "hi": now', `a: 'Say "hi": now'\n`],
    ['a: old\n', 'Pay {coin}, then draw.', 'a: Pay {coin}, then draw.\n'],
    ["b: '#fff'\na: old\n", '{coin}', "b: '#fff'\na: '{coin}'\n"],
    ['a: "Draw "\n', 'Draw 2', 'a: Draw 2\n'],
    ['a:   # none yet\n', 'x', 'a: x   # none yet\n'],
    ['a: old # why\nb: 1\n', 'one\ntwo', 'a: |- # why\n  one\n  two\nb: 1\n'],
    ['a: | # why\n    one\n    two\n\nb: 1\n', 'one\nthree\n', 'a: | # why\n    one\n    three\n\nb: 1\n'],
    [
      'a: >-\n  one two\n  three four\n  five\n',
      'one two three and four five',
      'a: >-\n  one two\n  three and four\n  five\n',
    ],
    ['a: one two\n  three\n', 'one 2 three', 'a: one 2\n  three\n'],
    ['a: |\n  one\n', 5, 'a: 5\n'],
    ['a: &unused old\nb: 1', 'new', 'a: &unused new\nb: 1'],
    ['\ufeffb: 1\r\nc: 2\na: x\r\n', 'p\nq', '\ufeffb: 1\r\nc: 2\na: |-\r\n  p\r\n  q\r\n'],
  ])('%j set to %j', async (text, set, expected) => {
    expect(await after(text, { path: ['a'], set })).toBe(expected);
  });

  test('between braces it is quoted where a comma or a line would end it', async () => {
    const edits = [
      { path: ['a', 'x'], set: 'one, two' },
      { path: ['a', 'y'], set: 'one\ntwo' },
    ];
    expect(await after('a: {x: 1,   y: 2}\n', ...edits)).toBe('a: {x: "one, two",   y: "one\\ntwo"}\n');
  });
});

describe('a template', () => {
  const TEMPLATE = `background: paper
stack:
  # The picture
  - { left: 2mm, top: 2mm, width: 50mm, image: "{{art}}" }
  # The words
  - left: 2mm
    column:
      - { text: "{{name}}" }  # large
      - { text: "{{text}}" }
`;

  test('a new key goes where the other boxes have it, and before the children', async () => {
    const edits = [
      { path: ['stack', 1, 'width'], set: '40mm' },
      { path: ['stack', 1, 'top'], set: '9mm' },
      { path: ['color'], set: 'ink' },
    ];
    expect(await after(TEMPLATE, ...edits)).toBe(
      TEMPLATE.replace('    column', '    top: 9mm\n    width: 40mm\n    column').replace('stack', 'color: ink\nstack'),
    );
  });

  test('a new box is written as its like are', async () => {
    const edits = [
      { path: ['stack', 2], insert: { icon: 'coin', top: '1mm', left: '3mm' } },
      { path: ['stack', 3], insert: { gap: '1mm', row: [{ text: 'A' }] } },
    ];
    expect(await after(TEMPLATE, ...edits)).toBe(
      `${TEMPLATE}  - { icon: coin, left: 3mm, top: 1mm }\n  - gap: 1mm\n    row:\n      - { text: A }\n`,
    );
  });

  test('grouping and moving take the comments along', async () => {
    const edits = [
      { path: ['stack', 2], insert: { row: [] } },
      { path: ['stack', 1], moveTo: ['stack', 2, 'row', 0] },
      { path: ['stack', 1, 'row', 0, 'column', 0], moveTo: ['stack', 0] },
    ];
    expect(await after(TEMPLATE, ...edits)).toBe(`background: paper
stack:
  - { text: "{{name}}" }  # large
  # The picture
  - { left: 2mm, top: 2mm, width: 50mm, image: "{{art}}" }
  - row:
      # The words
      - left: 2mm
        column:
          - { text: "{{text}}" }
`);
  });

  test('a whole box that is set keeps the bytes of what is the same', async () => {
    const set = { top: '3mm', column: [{ text: '{{name}}' }, { text: '{{flavor}}' }] };
    expect(await after(TEMPLATE, { path: ['stack', 1], set })).toBe(
      TEMPLATE.replace('- left: 2mm', '- top: 3mm').replace('{{text}}', '{{flavor}}'),
    );
  });

  test("an emptied list is filled again in lines, with the file's own indents", async () => {
    const text = 'box:\n    row:\n    - text: A\n';
    expect(await after(text, { path: ['box', 'row', 0], set: null })).toBe('box:\n    row: []\n');
    expect(await after(text, { path: ['more', 'row', 0], insert: { text: 'B' } })).toBe(
      `${text}more:\n    row:\n    - text: B\n`,
    );
  });

  test('a file of only comments gains its first key', async () => {
    expect(await after('# Mine', { path: ['colors', 'ink'], set: '#222' })).toBe('# Mine\ncolors:\n  ink: "#222"');
  });
});

describe('what is shared', () => {
  const SHARED = 'a: &look { color: red, with: { n: 1 } }\nb:\n  <<: *look\n  color: blue\nc: *look\n';

  test.each([[['a', 'color']], [['c', 'color']], [['c']], [['b', 'with', 'n']]])('%j is refused', async (path) => {
    expect((await refusal(SHARED, { path, set: 'green' })).code).toBe('not-editable');
  });

  test('a merged key is overridden, or left blank', async () => {
    expect(await after(SHARED, { path: ['b', 'with'], set: 2 })).toBe(SHARED.replace('blue\n', 'blue\n  with: 2\n'));
    expect(await after(SHARED, { path: ['b', 'color'], set: null })).toBe(SHARED.replace('blue', '""'));
  });

  test('an anchor is not removed, copied, or moved below its alias', async () => {
    const text = 'l:\n  - &x { n: 1 }\n  - *x\n';
    await refusal(text, { path: ['l', 0], set: null });
    await refusal(text, { path: ['l', 0], moveTo: ['l', 2] });
    expect(await after(text, { path: ['l', 0], copyTo: ['l', 1] })).toBe('l:\n  - &x { n: 1 }\n  - { n: 1 }\n  - *x\n');
  });
});

test('an empty item has no index, as in the loader', async () => {
  expect(await after('l:\n  -\n  - a\n  - ~\n  - b\n', { path: ['l', 1], set: 'c' })).toBe(
    'l:\n  -\n  - a\n  - ~\n  - c\n',
  );
});

test('a value that is not as it was believed is given back', async () => {
  const { conflicts, code, line } = await refusal(
    'a: 1\nb: 2\n',
    { path: ['a'], set: 5, was: '1' },
    { path: ['b'], set: 4, was: 3 },
  );
  expect([code, line, conflicts]).toEqual(['edit-conflict', 2, [{ path: ['b'], theirs: 2 }]]);
});

test.each([
  ['a: [1\nb: 2\n', { path: ['b'], set: 1 }, 'yaml-syntax'],
  ['a: 1\n', { path: ['a', 'b'], set: 1 }, 'broken-reference'],
  ['a: [1]\n', { path: ['a', 5], insert: 1 }, 'broken-reference'],
  ['a: 1\nb: 2\n', { path: ['a'], rename: 'b' }, 'duplicate-key'],
  ['a: [[1]]\n', { path: ['a', 0], moveTo: ['a', 0, 0] }, 'bad-value'],
])('%j refuses %j', async (text, edit, code) => {
  expect((await refusal(text, edit)).code).toBe(code);
});
