import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportKits } from '../src/index.ts';
import { built, DECK, project } from './support/project.ts';
import { siteOf } from './support/site.ts';

const WORDS = ['spy', 'cook', 'host'];
const word = fc.constantFrom(...WORDS);
const quoted = word.map((one) => `"${one}"`);

/** Handlebars that reads these names, and may choose by any of them. */
function textReading(...names) {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(...names, 'role', '(add rank 1)', '(gt rank 1)', '(lookup @tables.folk "Ann" "role")'),
      quoted,
      fc
        .tuple(fc.constantFrom('eq', 'ne', 'and', 'or', 'default', 'concat', 'includes'), tie('value'), tie('value'))
        .map((parts) => `(${parts.join(' ')})`),
      fc
        .tuple(fc.constantFrom('not', 'upper', 'slug', 'length', 'lookup @tables.sides'), tie('value'))
        .map((parts) => `(${parts.join(' ')})`),
    ),
  }));
  const block = fc.tuple(fc.constantFrom('if', 'unless', 'each', 'with'), value, word);
  return fc.oneof(
    value.map((one) => `{{default ${one}}}`),
    value.map((one) => `is {{concat ${one}}}`),
    block.map(([name, one, text]) => `{{#${name} ${one}}}${text}{{else}}no{{/${name}}}`),
  );
}

const expression = fc
  .constantFrom(
    'record.role == "spy" ? "a" : "b"',
    'has(record.role)',
    '"role" in record',
    'record.role.orValue("none").substring(0, 2)',
    'record.rank * 2',
    'record.kind == "spy" ? record.role : record.kind',
    'tables.folk.exists(one, one.role == "spy")',
    'tables.folk[0]',
  )
  .map((expr) => ({ expr }));

/** Values that read hidden fields: the record's own, another's, a table's, and through other texts. */
const valued = fc
  .array(
    fc.constantFrom(
      '{calc card.role.orValue("none")}',
      '{value card.rank}',
      '{calc card.rank * 2}',
      '{calc has(card.role) ? "a" : card.kind}',
      '{plural card.rank: a spy | # cooks}',
      '{plural {count deck role=spy}: one | more}',
      '{calc kit.deck.filter(one, one.rank > 1).size()}',
      '{value tables.folk.ann.role}',
      '{value tables.told}',
      '{value tables.sides.{value deck/bob.role}}',
      '{value card.id}',
      '{value card.kind}',
    ),
    { minLength: 1, maxLength: 3 },
  )
  .map((parts) => parts.join(' '));

const derive = fc.record({
  said: valued,
  a: fc.oneof(textReading('kind', 'said', 'text'), expression),
  b: fc.oneof(textReading('kind', 'a'), expression),
  c: fc.oneof(textReading('a', 'b'), fc.constant({ expr: 'has(record.b) ? "a" : "b"' })),
});
const shown = textReading('kind', 'a', 'b', 'c', 'b.role', 'id', 'said', 'text');
const boxes = fc.array(
  fc.oneof(
    fc.record({ text: shown }),
    fc.record({ text: valued }),
    fc.record({ if: shown, text: word }),
    fc.record({ unless: shown, text: word }),
    fc.record({ with: fc.record({ a: shown }), column: fc.tuple(fc.record({ text: shown })) }),
  ),
  { minLength: 3, maxLength: 6 },
);
const secrets = fc.array(fc.record({ role: fc.option(word, { nil: undefined }), rank: fc.nat(3) }), {
  minLength: 3,
  maxLength: 3,
});

function projectOf(derive, column, text, hidden) {
  // One has no name, and two have the same, so their ids are made of all their fields.
  const records = [
    { kind: 'spy' },
    { name: 'Ann', kind: 'cook' },
    { name: 'Ann', kind: 'host', reverse: { kind: 'spy' } },
  ]
    .map((record, index) => ({ ...record, ...hidden[index] }))
    .concat({ name: 'Bob', kind: 'spy', role: 'spy', rank: 1 })
    .map((record) => ({ ...record, text }));
  const told = 'Is {value tables.folk.ann.role} {calc kit.deck[0].rank}';
  const tables = { told, sides: { spy: 'Bad', cook: 'Good' }, folk: [{ name: 'Ann', role: hidden[0].role ?? 'none' }] };
  const places = records.map(({ reverse, ...one }, index) => ({ ...one, at: [`${30 + 40 * index}mm`, '30mm'] }));
  const table = (query) => `\`\`\`table\n{ from: deck, ${query} }\n\`\`\`\n`;
  return project({
    'data/games/g.yaml': JSON.stringify({
      title: 'Game',
      tables,
      keywords: { spy: told },
      print: { hide: ['role', 'rank'] },
    }),
    [DECK]: JSON.stringify({ template: 't', derive, cards: records }),
    'data/cards/g/plain.yaml': JSON.stringify({ derive, cards: records }),
    'data/pieces/g/bits.yaml': JSON.stringify({ size: '60mm', derive, pieces: records }),
    'data/boards/g/map.yaml': JSON.stringify({ size: '180mm x 60mm', derive, places }),
    'data/rulebooks/g.md': `There are {count deck role=spy}. {value deck/bob.text}\n\n{glossary}\n\n${table('sort: rank')}\n${table('where: { role: spy }')}`,
    'templates/t.yaml': JSON.stringify({ padding: '5mm', column }),
  });
}

test('two projects that differ only in hidden values print and export the same', async () => {
  const outputOf = async (root) => {
    const { path } = await built(root);
    const { folders } = await exportKits({ root, format: 'png', dpi: 10, only: ['deck'] });
    const manifest = readFileSync(join(folders[0].path, 'manifest.json'), 'utf8');
    return [readFileSync(path, 'latin1'), { manifest, ...(await siteOf({ root })) }];
  };
  const property = fc.asyncProperty(derive, boxes, valued, secrets, secrets, async (derive, boxes, text, ...both) => {
    const [one, other] = [
      await outputOf(projectOf(derive, boxes, text, both[0])),
      await outputOf(projectOf(derive, boxes, text, both[1])),
    ];
    expect([one[0] === other[0], one[1]]).toEqual([true, other[1]]);
  });
  await fc.assert(property, { seed: 22, numRuns: 8, endOnFailure: true });
});
