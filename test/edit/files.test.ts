import { chmodSync, lstatSync, mkdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Problems } from '../../src/model/diagnostics/diagnostic.ts';
import { rewriteFiles } from '../../src/output/rewrite.ts';
import { applyActions, revert } from '../../src/pipeline/edit.ts';
import { contentsOf, edited, made, read, records, refused, values } from '../support/edit.ts';
import { DECK, folder, project } from '../support/project.ts';

const BOOK = 'data/rulebooks/g.md';
const CARDS = '- type: X\n  name: A\n  cost: 1\n- type: X\n  name: B\n  cost: 2\n';
const text = (file, was, now) => ({ do: 'text', file, was, text: now });
const drop = (file, content) => ({ do: 'file', file, base64: Buffer.from(content).toString('base64') });

describe('undo, after a change in a text editor', () => {
  const undoneAfter = async (edit, change) => {
    const root = project({ [DECK]: CARDS });
    const { undo } = await made(root, [records(edit)]);
    const theirs = change(read(root));
    writeFileSync(join(root, DECK), theirs);
    if ((await revert(root, undo)).ok) return read(root);
    expect(read(root)).toBe(theirs);
    return 'refused';
  };
  const dearer = { id: 'a', set: { cost: 2 } };

  test('keeps what is unrelated', async () => {
    const changes = [
      (typed) => `# Mine\n${typed}`,
      (typed) => typed.replace('name: A', 'name: Axe'),
      (typed) => `- type: X\n  name: Z\n${typed}`,
    ];
    for (const change of changes) expect(await undoneAfter(dearer, change)).toBe(change(CARDS));
    const earlier = (typed) => `- type: X\n  name: Z\n${typed}`;
    expect(await undoneAfter({ id: 'a', set: { type: 'Y' } }, (typed) => `- type: Y\n  name: Z\n${typed}`)).toBe(
      earlier(CARDS).replace('X', 'Y'),
    );
    expect(await undoneAfter({ add: { name: 'C' } }, (typed) => `${typed}- name: D\n`)).toBe(`${CARDS}- name: D\n`);
  });

  test('is refused where its own bytes were touched', async () => {
    expect(await undoneAfter(dearer, (typed) => typed.replace('cost: 2', 'cost: 25'))).toBe('refused');
    expect(await undoneAfter({ add: { name: 'C' } }, (typed) => `${typed}  cost: 3\n`)).toBe('refused');
  });

  test('removes a new file only if it is unchanged', async () => {
    const root = project();
    const { undo } = await made(root, [text(BOOK, null, '# Rules\n')]);
    writeFileSync(join(root, BOOK), '# Rules\nMore\n');
    expect([(await revert(root, undo)).ok, read(root, BOOK)]).toEqual([false, '# Rules\nMore\n']);
  });

  test('takes back several steps that were joined', async () => {
    const root = project({ [DECK]: CARDS });
    const steps = [await made(root, [records(dearer)]), await made(root, [records({ id: 'a', set: { cost: 30 } })])];
    const [first, last] = steps.map(({ undo }) => undo.files[0]);
    writeFileSync(join(root, DECK), `${read(root)}# End\n`);
    await revert(root, { files: [{ ...last, before: first.before }] });
    expect(read(root)).toBe(`${CARDS}# End\n`);
  });
});

describe('a text', () => {
  test('keeps its line ends, and a change made meanwhile to another part', async () => {
    const after = await edited(
      { [BOOK]: '\ufeffOne\r\n\r\nTwo, theirs\r\n' },
      text(BOOK, 'One\n\nTwo\n', 'One\nmore\n\nTwo\n'),
    );
    expect(after[BOOK]).toBe('\ufeffOne\r\nmore\r\n\r\nTwo, theirs\r\n');
  });

  test.each(['One\n', null])('believed to be %j, is not written over theirs', async (was) => {
    expect((await refused({ [BOOK]: 'Theirs\n' }, text(BOOK, was, 'Ours\n'))).conflicts).toEqual([
      { theirs: 'Theirs\n' },
    ]);
  });
});

describe('a translation', () => {
  const file = 'data/translations/g/de.po';
  const PO =
    '#, fuzzy\nmsgid "A"\nmsgstr "a"\n\n# Mine\n#, fuzzy, no-wrap\n#| msgid "Bee"\nmsgid "B"\nmsgstr ""\n"b"\n\n#~ msgid "Z"\n#~ msgstr "z"\n';
  const say = (source, was, said, context) => ({
    do: 'translation',
    game: 'g',
    lang: 'de',
    source,
    context,
    was,
    text: said,
  });

  test('is set, and no longer fuzzy', async () => {
    expect((await edited({ [file]: PO }, say('B', 'b', 'Say "x"\nnow')))[file]).toBe(
      PO.replace('fuzzy, no-wrap\n#| msgid "Bee"', 'no-wrap').replace('"b"', '"Say \\"x\\"\\n"\n"now"'),
    );
    expect((await refused({ [file]: PO }, say('B', 'other', 'x'))).conflicts).toEqual([{ theirs: 'b' }]);
  });

  test('is added where there is none', async () => {
    expect((await edited({ [file]: PO }, say('B', '', 'c', 'deck')))[file]).toBe(
      PO.replace('#~', 'msgctxt "deck"\nmsgid "B"\nmsgstr "c"\n\n#~'),
    );
    expect((await edited({}, say('A', '', 'a')))[file]).toMatch(/Language: de[\s\S]*\n\nmsgid "A"\nmsgstr "a"\n$/);
  });
});

describe('the write', () => {
  test('a dropped file is there for later actions, and never replaces another', async () => {
    const after = await edited(
      {},
      drop('data/cards/g/deck.csv', '\ufeffName,Cost\r\nA,1\r\n'),
      records({ id: 'a', set: { cost: 2 } }),
    );
    expect(after['data/cards/g/deck.csv']).toBe('\ufeffName,Cost\r\nA,2\r\n');
    expect((await made(project({ 'a.png': 'x' }), [drop('a.png', 'x')])).written).toEqual([]);
    expect((await refused({ 'a.png': 'x' }, drop('a.png', 'y'))).code).toBe('file-exists');
  });

  test('keeps permissions and links', async () => {
    const root = project({ 'real.yaml': CARDS });
    mkdirSync(join(root, 'data/cards/g'), { recursive: true });
    symlinkSync(join(root, 'real.yaml'), join(root, DECK));
    chmodSync(join(root, 'real.yaml'), 0o660);
    await made(root, [records({ id: 'a', set: { cost: 5 } })]);
    expect([lstatSync(join(root, DECK)).isSymbolicLink(), statSync(join(root, DECK)).mode & 0o777]).toEqual([
      true,
      0o660,
    ]);
    expect(read(root, 'real.yaml')).toContain('cost: 5');
  });

  test.each([
    ...[
      '../a.md',
      '/a.md',
      '.git/a.md',
      'data/.a.yaml',
      'node_modules/a/a.md',
      'out/a.md',
      'Snapshots/a.md',
      'package.json',
    ],
    ...['a.js', 'a.png', 'a\\b.md', 'a//b.md', 'a\0.md', '', 'away/a.md', 'hidden/a.md'],
  ])('refuses a text called %j, and the rest with it', async (file) => {
    const [root, away] = [project({ '.git/config': '' }), folder()];
    symlinkSync(away, join(root, 'away'));
    symlinkSync(join(root, '.git'), join(root, 'hidden'));
    await refused(root, text(BOOK, null, 'Fine'), text(file, null, 'x'));
    expect(contentsOf(away)).toEqual({});
  });

  test('writes nothing if one file was saved after it was read', () => {
    const [root, problems] = [folder({ 'a.md': 'a', 'b.md': 'theirs' }), new Problems()];
    const rewrites = ['a', 'b'].map((name) => ({
      file: `${name}.md`,
      before: Buffer.from(name),
      after: Buffer.from('x'),
    }));
    expect([rewriteFiles(root, rewrites, problems), contentsOf(root)]).toEqual([
      false,
      { 'a.md': 'a', 'b.md': 'theirs' },
    ]);
    expect(problems.list()).toMatchObject([{ code: 'edit-conflict', file: 'b.md' }]);
  });

  test('edits that arrive together take turns', async () => {
    const root = project({ [DECK]: CARDS });
    await Promise.all(['a', 'b'].map((id) => made(root, [records({ id, set: { cost: 7 } })])));
    expect(read(root)).toBe(CARDS.replace(/\d/g, '7'));
  });
});

test.each([
  [null],
  [[null]],
  [[{ do: 'constructor' }]],
  [[{ do: { toString: 1 } }]],
  [[records({ id: 'a', set: JSON.parse('{"__proto__": {"x": 1}}') })]],
  [[records({ id: 'a', set: { n: [null] } })]],
  [[records({ id: 1, remove: true })]],
  [[records({ id: 'a', remove: true, duplicate: true })]],
  [[records({ id: 'a', set: { text: '\ud800' } })]],
  [[{ ...records(), game: '../g' }]],
  [[values(DECK, { path: ['__proto__', 'x'], set: 1 })]],
  [[values(DECK, { path: [-1], insert: 1 })]],
  [[values(DECK, { path: [], rename: 'a' })]],
  [[{ do: 'file', file: 'a.png', base64: '$' }]],
])('%j is refused as malformed', async (actions) => {
  const { diagnostics } = await applyActions(project({ [DECK]: CARDS }), actions);
  expect(diagnostics).toMatchObject([{ code: 'bad-value', message: expect.stringContaining('malformed') }]);
});
