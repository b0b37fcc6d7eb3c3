// Our evaluator, held to Handlebars' own. Where docs/templates.md says that they differ, the values here keep clear.
import fc from 'fast-check';
import Handlebars from 'handlebars';
import { expect, test } from 'vitest';
import { printed } from '../src/model/value.ts';
import { compileHandlebars } from '../src/syntax/handlebars.ts';

const ours = (source, fields, data = {}) =>
  printed(compileHandlebars(source).evaluate({ fields, data, palette: new Map() }));
const theirs = (source, fields, data) => Handlebars.compile(source)(fields, { data: { ...data, root: fields } });

const scalar = fc.constantFrom('', 'x', 'y z', 1, 2.5, true, false);
const recordOf = (inner) =>
  fc.record({ a: scalar, b: scalar, 'c d': scalar, ...inner }, { requiredKeys: [], noNullPrototype: true });
const nested = (record) => ({
  list: fc.array(record, { maxLength: 3 }),
  one: record,
  map: fc.dictionary(fc.constantFrom('k', 'l'), record, { noNullPrototype: true }),
});
const record = recordOf(nested(recordOf(nested(recordOf({})))));

const PLAIN = [
  'a',
  'b',
  '[c d]',
  'this.a',
  './b',
  '../a',
  '../../b',
  '@root.a',
  'one.a',
  'list.[0].b',
  'missing',
  'item.a',
];
const POSITIONS = ['@index', '@key', '@first', '@last', '@../index', '@../first', 'at'];
const value = fc.constantFrom(...PLAIN, ...POSITIONS);

const { source } = fc.letrec((tie) => {
  const block = (name, subject) =>
    fc
      .tuple(subject, tie('source'), fc.option(tie('source')), fc.constantFrom('', '~'))
      .map(
        ([given, body, otherwise, trim]) =>
          `{{${trim}#${name} ${given}}}${body}${otherwise === null ? '' : `{{else}}${otherwise}`}{{/${name}${trim}}}`,
      );
  const part = fc.oneof(
    { maxDepth: 3, depthIdentifier: 'blocks' },
    fc.oneof(
      fc.constantFrom(' ', 'text', '\n', '{{! note }}', '{{"c d"}}', '\\{{a}} ', '{{list.length}}'),
      value.map((name) => `{{${name}}}`),
    ),
    block('if', value),
    block('unless', value),
    block('each', fc.constantFrom('list', 'map', '../list', 'list as |item at|', 'map as |item at|')),
    block('with', fc.constantFrom('one', 'this', '../one', 'one as |item|')),
  );
  return { source: fc.array(part, { maxLength: 3 }).map((parts) => parts.join('')) };
});

test('any template prints what Handlebars prints', () => {
  const property = fc.property(source, record, (typed, fields) => {
    expect(ours(typed, fields, { index: 7 })).toBe(theirs(typed, fields, { index: 7 }));
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
});

test.each([
  ['{{#if cost}}yes{{/if}}', { cost: 0 }, 'yes', ''],
  ['{{#if rare}}yes{{/if}}', { rare: 'False' }, '', 'yes'],
  ['{{name}}', { name: 'A & B' }, 'A & B', 'A &amp; B'],
  ['{{tags}}', { tags: ['a', 'b'] }, 'a, b', 'a,b'],
  ['{{place}}', { place: { name: 'Docks' } }, 'Docks', '[object Object]'],
  ['{{#each tags}}{{this}}{{/each}}', { tags: 'one' }, 'one', ''],
  ['{{#each tags}}{{name}}{{/each}}', { name: 'Ace', tags: ['a'] }, 'Ace', ''],
])('%s differs as the manual says', (typed, fields, here, there) => {
  expect([ours(typed, fields), String(theirs(typed, fields))]).toEqual([here, there]);
});
