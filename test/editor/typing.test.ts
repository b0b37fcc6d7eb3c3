import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { editorOf } from '../support/editor.ts';
import { CARDS, square } from '../support/preview.ts';
import { DECK, project } from '../support/project.ts';

const NOTED = CARDS.replace('    type: Melee\n', '    type: Melee # for now\n');

/** Types one value after another into a field, as one run of keys. */
async function typeAll({ send }, field, was, values, { id = 'knight', run = 'run' } = {}) {
  for (const value of values) {
    const target = { kind: 'field', game: 'g', component: 'deck', id, field };
    const reply = await send('type', { target, was, value, label: field, run });
    expect(reply).toMatchObject({ ok: true });
    [was, id] = [value, reply.ids[id] ?? id];
  }
  return id;
}

test('what is half typed leaves no mark on the file, and one undo takes the run back', async () => {
  const editor = await editorOf(project({ [DECK]: NOTED }));
  await typeAll(editor, 'type', 'Melee', [null, 'n', 'no', 'no #', 'no\nb', 'noble ', 'noble']);
  const typed = NOTED.replace('Melee #', 'noble #');
  expect(editor.read(DECK)).toBe(typed);
  expect((await editor.send('undo')).overview.editing).toMatchObject({ redo: 'type' });
  expect(editor.read(DECK)).toBe(NOTED);
  await editor.send('redo');
  expect(editor.read(DECK)).toBe(typed);
});

test('a name that is typed letter by letter keeps its references, and typing it back changes nothing', async () => {
  const files = {
    [DECK]: CARDS.replace('Deal 1 damage.', 'Beats {deck/knight}.'),
    'data/rulebooks/g.md': 'See {deck/knight}.\n',
  };
  const editor = await editorOf(project(files));
  expect(await typeAll(editor, 'name', 'Knight', ['Knigh', 'K', 'Ki', 'King'])).toBe('king');
  for (const [file, text] of Object.entries(files))
    expect(editor.read(file)).toBe(text.replace('knight', 'king').replace('Knight', 'King'));
  expect(await typeAll(editor, 'name', 'King', ['Knight'], { id: 'king' })).toBe('knight');
  for (const [file, text] of Object.entries(files)) expect(editor.read(file)).toBe(text);
});

test('a change made in a text editor during a run stays, through the run and its undo', async () => {
  const editor = await editorOf(project({ [DECK]: CARDS }));
  await typeAll(editor, 'cost', 3, [4]);
  editor.save({ [DECK]: `# Mine\n${editor.read(DECK).replace('Deal 1', 'Deal 2')}` });
  await typeAll(editor, 'cost', 4, [45]);
  const theirs = `# Mine\n${CARDS.replace('Deal 1', 'Deal 2')}`;
  expect(editor.read(DECK)).toBe(theirs.replace('cost: 3', 'cost: 45'));
  while ((await editor.send('undo')).ok);
  expect(editor.read(DECK)).toBe(theirs);
});

test('a change to the very value is never overwritten', async () => {
  const editor = await editorOf(project({ [DECK]: CARDS }));
  await typeAll(editor, 'cost', 3, [4]);
  const theirs = CARDS.replace('cost: 3', 'cost: 7');
  editor.save({ [DECK]: theirs });
  const target = { kind: 'field', game: 'g', component: 'deck', id: 'knight', field: 'cost' };
  expect(await editor.send('type', { target, was: 4, value: 45, label: '', run: 'run' })).toMatchObject({
    ok: false,
    conflicts: [{ theirs: 7 }],
  });
  expect((await editor.send('undo')).ok).toBe(false);
  expect(editor.read(DECK)).toBe(theirs);
});

test('a picture takes no other’s place, is stored once, and is undone with its use', async () => {
  const { root, send, read } = await editorOf(project({ [DECK]: CARDS, 'data/art/g/owl.svg': square('red') }));
  const upload = async (fill) => {
    const files = [{ name: 'Owl.svg', base64: btoa(square(fill)), from: DECK }];
    return (await send('upload', { label: 'Picture', run: fill, game: 'g', kind: 'art', files })).typed[0];
  };
  expect(await upload('red')).toBe('../../art/g/owl.svg');
  const art = await upload('blue');
  expect([art, read('data/art/g/owl.svg')]).toEqual(['../../art/g/owl-2.svg', square('red')]);
  await send('edit', {
    label: 'Picture',
    run: 'blue',
    actions: [{ do: 'records', game: 'g', component: 'deck', edits: [{ id: 'knight', set: { art } }] }],
  });
  await send('undo');
  expect([read(DECK), existsSync(join(root, 'data/art/g/owl-2.svg'))]).toEqual([CARDS, false]);
});
