import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseDocument } from 'yaml';
import { Revision, spliced } from '../../src/edit/splice.ts';
import { whyReadOnly } from '../../src/edit/writable.ts';
import { readYaml } from '../../src/load/yaml/read.ts';
import { Problems } from '../../src/model/diagnostics/diagnostic.ts';
import { applyActions, revert } from '../../src/pipeline/edit.ts';
import { gamesOf, made, read, records, values } from '../support/edit.ts';
import { folder, project, REPOSITORY } from '../support/project.ts';

const seed = Number(process.env.SEED ?? 23);
const runs = (count) => ({ seed, numRuns: count * Number(process.env.RUNS ?? 1), endOnFailure: true });

const AWKWARD = [
  ...[
    '007',
    '+1',
    '1.10',
    '4',
    'yes',
    'true',
    'null',
    '~',
    'a: b',
    'a:',
    '# x',
    'a #b',
    '{icon}',
    '{{name}}',
    '[a]',
    'a, b',
  ],
  ...[
    ' ',
    '  ',
    '\n',
    '\n\n',
    '\t',
    '- ',
    '"',
    "'",
    '\\',
    '*b*',
    '&c',
    '!',
    '|',
    '>',
    '%',
    '@',
    '`',
    '```',
    ' // ',
    '---',
    '?',
    ';',
  ],
  ...[
    'Draw',
    'two cards.',
    'é',
    'e\u0301',
    '🎲',
    '日本',
    '\u00a0',
    '\u2028',
    '\u0085',
    '\ufeff',
    '\0',
    'word '.repeat(30),
  ],
];
const text = fc
  .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 4 })
  .map((parts) => parts.join(''))
  .filter((typed) => typed.trim() !== '');
const scalar = fc.oneof({ arbitrary: text, weight: 5 }, fc.integer({ min: -9, max: 99 }), fc.boolean());
const key = fc.constantFrom('zeta', 'left', 'text', 'two words', 'a: b', '7');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    { arbitrary: scalar, weight: 4 },
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
  ),
}));

const SAVINGS = [(typed) => typed, (typed) => `\ufeff${typed.replaceAll('\n', '\r\n')}`, (typed) => typed.trimEnd()];
const saving = fc.constantFrom(...SAVINGS);
const pick = (list, number) => list[number % list.length];
const plain = (loaded) => JSON.parse(JSON.stringify(loaded));
const asRead = (typed) => typed.replace(/^\ufeff/, '').replaceAll('\r\n', '\n');

async function load(typed) {
  const problems = new Problems();
  const file = await readYaml({ text: () => asRead(typed) }, 'file.yaml', problems);
  expect(problems.list()).toEqual([]);
  return plain(file.value);
}

const pathsIn = (node, path = []) =>
  typeof node !== 'object'
    ? []
    : Object.entries(node).flatMap(([name, item]) => {
        const inner = [...path, Array.isArray(node) ? Number(name) : name];
        return [inner, ...pathsIn(item, inner)];
      });
const at = (root, path) => path.reduce((node, step) => node[step], root);
const commentsIn = (typed) =>
  asRead(typed)
    .match(/^ *# .*/gm)
    ?.map((line) => line.trim()) ?? [];

async function undoes(root, file, outcome, before, after) {
  if (before.includes('\r\n')) expect([after[0], /[^\r]\n/.test(after)]).toEqual(['\ufeff', false]);
  await revert(root, outcome.undo);
  expect(read(root, file)).toBe(before);
}

test('splices of splices come to the same text', () => {
  const round = fc.array(fc.tuple(fc.nat(3), fc.nat(2), fc.stringMatching(/^[ab]{0,2}$/)), { maxLength: 4 });
  fc.assert(
    fc.property(fc.array(round, { maxLength: 5 }), (rounds) => {
      const revision = new Revision('0123456789');
      for (const steps of rounds) {
        let end = 0;
        const splices = steps.map(([gap, length, text]) => ({ start: end + gap, end: (end += gap + length), text }));
        revision.apply(splices.filter((splice) => splice.end <= revision.text.length));
      }
      expect(spliced(revision.original, revision.splices)).toBe(revision.text);
    }),
    runs(500),
  );
});

describe("the kits' YAML", () => {
  const files = ['data', 'templates'].flatMap((top) =>
    readdirSync(join(REPOSITORY, top), { recursive: true })
      .filter((path) => path.endsWith('.yaml'))
      .map((path) => read(REPOSITORY, `${top}/${path}`))
      .filter((typed) => !/: &\w/.test(typed)),
  );
  const root = project();
  const file = 'any.yaml';
  const original = fc.tuple(fc.constantFrom(...files), saving).map(([typed, save]) => save(typed));

  test('a scalar comes back as typed, and no other byte changes', () =>
    fc.assert(
      fc.asyncProperty(original, fc.nat(), scalar, async (before, number, set) => {
        const model = await load(before);
        const path = pick(
          pathsIn(model).filter((one) => typeof at(model, one) !== 'object'),
          number,
        );
        writeFileSync(join(root, file), before);
        const outcome = await made(root, [values(file, { path, set, was: at(model, path) })]);
        const after = read(root, file);
        at(model, path.slice(0, -1))[path.at(-1)] = set;
        expect(await load(after)).toEqual(model);
        const [start, end] = parseDocument(asRead(before), { schema: 'failsafe' }).getIn(path.map(String), true).range;
        expect(asRead(after).slice(0, start)).toBe(asRead(before).slice(0, start));
        const rest = asRead(before)
          .slice(end)
          .replace(/^ +#.*/, '');
        expect(asRead(after).endsWith(rest)).toBe(true);
        await undoes(root, file, outcome, before, after);
      }),
      runs(200),
    ));

  const EDITS = {
    set: ({ model, path, value }) => {
      at(model, path.slice(0, -1))[path.at(-1)] = value;
      return { path, set: value };
    },
    add: ({ model, maps, number, key, value }) => {
      const path = pick(maps, number);
      if (key in at(model, path)) return undefined;
      at(model, path)[key] = { deep: value };
      return { path: [...path, key, 'deep'], set: value };
    },
    remove: ({ model, path }) => {
      const parent = at(model, path.slice(0, -1));
      if (Array.isArray(parent)) parent.splice(path.at(-1), 1);
      else delete parent[path.at(-1)];
      return { path, set: null };
    },
    rename: ({ model, path, key }) => {
      const parent = at(model, path.slice(0, -1));
      if (Array.isArray(parent) || key in parent) return undefined;
      parent[key] = parent[path.at(-1)];
      delete parent[path.at(-1)];
      return { path, rename: key };
    },
    insert: ({ model, place, value }) => {
      if (place) at(model, place.slice(0, -1)).splice(place.at(-1), 0, value);
      return place && { path: place, insert: value };
    },
    copy: ({ model, item, place }) => {
      if (item) at(model, place.slice(0, -1)).splice(place.at(-1), 0, plain(at(model, item)));
      return item && { path: item, copyTo: place };
    },
    move: ({ model, item, place }) => {
      if (!item || (place.length > item.length && item.every((step, depth) => step === place[depth]))) return undefined;
      const [from, to, moved] = [at(model, item.slice(0, -1)), at(model, place.slice(0, -1)), at(model, item)];
      to.splice(place.at(-1), 0, moved);
      from.splice(item.at(-1) + Number(from === to && place.at(-1) <= item.at(-1)), 1);
      return { path: item, moveTo: place };
    },
  };

  test('edits of its structure are read back as they were meant', () => {
    const step = fc.record({
      kind: fc.constantFrom(...Object.keys(EDITS)),
      number: fc.nat(),
      other: fc.nat(),
      key,
      value,
    });
    return fc.assert(
      fc.asyncProperty(original, fc.array(step, { minLength: 1, maxLength: 3 }), async (before, steps) => {
        const model = await load(before);
        const edits = steps.flatMap(({ kind, number, other, key, value }) => {
          const paths = pathsIn(model);
          const lists = paths.filter((path) => Array.isArray(at(model, path)));
          const list = pick(lists, other);
          const place = list && [...list, number % (at(model, list).length + 1)];
          const item = pick(
            paths.filter((path) => typeof path.at(-1) === 'number'),
            number,
          );
          const maps = [[], ...paths].filter((path) => at(model, path).constructor === Object);
          const given = { model, path: pick(paths, number), maps, place, item, number, key, value: plain(value) };
          return paths.length > 0 ? plain(EDITS[kind](given) ?? []) : [];
        });
        writeFileSync(join(root, file), before);
        const outcome = await applyActions(root, [values(file, ...edits)]);
        // An item with comments has no place for them between brackets.
        fc.pre(outcome.ok || !edits.some((edit) => edit.moveTo ?? edit.copyTo) || commentsIn(before).length === 0);
        expect([edits, outcome.diagnostics]).toEqual([edits, undefined]);
        const after = read(root, file);
        expect(await load(after)).toEqual(model);
        if (!edits.some((edit) => 'set' in edit))
          expect(commentsIn(after)).toEqual(expect.arrayContaining(commentsIn(before)));
        await undoes(root, file, outcome, before, after);
      }),
      runs(250),
    );
  });
});

const recordStep = (field) =>
  fc.record({
    kind: fc.constantFrom('set', 'set', 'clear', 'add', 'remove', 'duplicate', 'move'),
    number: fc.nat(),
    other: fc.nat(),
    field,
    set: scalar,
  });

/** Makes edits of the records in `rows`, and does to that list what they should. */
function editsOf(rows, steps, asStored = (typed) => typed) {
  const alive = rows.filter(({ id }) => id);
  const used = new Set();
  return steps.flatMap(({ kind, number, other, field, set }, index) => {
    const [row, after] = [pick(alive, number), pick([...alive, undefined], other)];
    const put = (one, previous) => rows.splice(rows.indexOf(previous) + 1, 0, one);
    if (kind === 'set' || kind === 'clear') {
      const was = { [field]: row.fields[field] ?? null };
      if (kind === 'set') row.fields[field] = asStored(set);
      else delete row.fields[field];
      return { id: row.id, set: { [field]: kind === 'set' ? set : null }, was };
    }
    if (kind === 'add' && !used.has(after)) {
      used.add(after);
      put({ fields: { name: `Fresh ${index}`, [field]: asStored(set) } }, after);
      return { add: { name: `Fresh ${index}`, [field]: set }, after: after?.id ?? null };
    }
    if (kind === 'duplicate' && !used.has(row.id) && row.fields.name && !row.fields.id) {
      used.add(row.id);
      put({ fields: { ...row.fields, name: `${row.fields.name} copy` } }, row);
      return { id: row.id, duplicate: true };
    }
    if (alive.length < 2 || row === after || (kind !== 'remove' && kind !== 'move')) return [];
    rows.splice(rows.indexOf(row), 1);
    if (kind === 'move') put(row, after);
    else alive.splice(alive.indexOf(row), 1);
    return kind === 'move' ? { id: row.id, moveAfter: after?.id ?? null } : { id: row.id, remove: true };
  });
}

const rowsOf = ({ entries }) =>
  entries.map(({ id, fields, formulas = {} }) => ({
    id,
    fields: plain(Object.fromEntries(Object.entries(fields).filter(([field]) => !(field in formulas)))),
  }));
const fieldsIn = (rows) => rows.map(({ fields }) => fields);

test("edits of the kits' records are read back as they were meant, and keep the comments", async () => {
  const root = folder();
  for (const part of ['games', 'cards', 'pieces'])
    cpSync(join(REPOSITORY, 'data', part), join(root, 'data', part), { recursive: true });
  const games = await gamesOf(root);
  const components = games.flatMap((game) =>
    game.components.filter(
      (one) =>
        !whyReadOnly(game, one) && one.entries.every(({ fields, origin }) => fields.name && origin.path.length > 0),
    ),
  );
  expect(components.length).toBeGreaterThan(30);
  const steps = fc.array(recordStep(fc.constantFrom('notes', 'novelty')), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(fc.nat(), saving, steps, async (number, save, some) => {
      const { game, id, origin, entries } = pick(components, number);
      const { file } = origin.source;
      const before = save(read(REPOSITORY, file));
      writeFileSync(join(root, file), before);
      const rows = rowsOf({ entries });
      const outcome = await made(root, [{ do: 'records', game, component: id, edits: editsOf(rows, some) }], games);
      const after = read(root, file);
      const [loaded] = await gamesOf(root, game);
      expect(fieldsIn(rowsOf(loaded.components.find((one) => one.id === id)))).toEqual(fieldsIn(rows));
      if (!some.some(({ kind }) => kind === 'remove'))
        expect(commentsIn(after)).toEqual(expect.arrayContaining(commentsIn(before)));
      await undoes(root, file, outcome, before, after);
    }),
    runs(80),
  );
});

const CARDS = [
  { name: 'Axe', cost: 1, text: 'Chop, then "rest".' },
  { name: 'Bow', cost: 2 },
  { name: 'Cape', cost: 3, text: 'Hide.\nThen flee.' },
  { name: 'Dart', cost: 4, text: 'Throw' },
];
const CSV = 'Name,Cost,Text\nAxe,1,"Chop, then ""rest""."\nBow,2\n\nCape,3,"Hide.\nThen flee."\nDart,4,Throw\n';

test.each([
  ['deck.csv', CSV],
  ['deck.csv', `sep=;\nMy cards;;\n\n${CSV.replace(/,(?! )/g, ';')}`],
  ['deck.tsv', CSV.replace(/,(?! )/g, '\t')],
  ['deck.json', `${JSON.stringify(CARDS, null, 2)}\n`],
  ['deck.json', `${JSON.stringify(CARDS)}\n`],
  ['deck.yaml', `# Mine\n${CARDS.map((card) => `- ${JSON.stringify(card)} # ${card.name}\n`).join('')}`],
  [
    'deck.yaml',
    `cards: [\n${CARDS.map((card) => `  ${JSON.stringify(card)}, # ${card.name}\n`).join('')}  ]\ntitle: Deck\n`,
  ],
])('edits of %s are read back as they were meant (%#)', async (name, typed) => {
  const file = `data/cards/g/${name}`;
  const root = project({ [file]: typed });
  const [{ components }] = await gamesOf(root);
  // A cell has no types, and the loader trims it.
  const inCell = (set) =>
    /^(-?[1-9]\d*|0|true|false)$/.test(String(set).trim()) ? JSON.parse(String(set).trim()) : set.trim();
  const steps = fc.array(recordStep(fc.constantFrom('text', 'flavor')), { minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(saving, steps, async (save, some) => {
      const before = save(typed);
      writeFileSync(join(root, file), before);
      const rows = rowsOf(components[0]);
      const outcome = await made(root, [records(...editsOf(rows, some, name.endsWith('sv') ? inCell : undefined))]);
      const after = read(root, file);
      expect(fieldsIn(rowsOf((await gamesOf(root))[0].components[0]))).toEqual(fieldsIn(rows));
      if (name.endsWith('.json')) expect(JSON.parse(asRead(after))).toEqual(fieldsIn(rows));
      await undoes(root, file, outcome, before, after);
    }),
    runs(40),
  );
});
