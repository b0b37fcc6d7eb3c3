import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from '../src/load/yaml/parse.ts';
import { reparse } from '../src/load/yaml/reparse.ts';

const RECORDS = [
  '- name: Owl\n  text: Draw a card.\n',
  '- { name: Fox, cost: [1, 2] }\n',
  '- &base\n  name: "Two\n    lines"\n',
  '- name: &n !!str Bat # note\n  text: |+\n    - not: an item\n\n',
  '- <<: *base\n  tags:\n  - kind: a\n  - kind: b\n',
  '# A comment\n-   text: >-\n      folded\n    empty:\n',
  '- plain\n',
];
const TYPED = [
  '',
  'x',
  ' ',
  '\n',
  '"',
  '[',
  ': ',
  '- ',
  '#',
  '|',
  '*n',
  '\t',
  '\r',
  '\n---\n',
  '\n...\n',
  '\nkey: 1\n',
];

const files = fc
  .tuple(
    fc.array(fc.constantFrom(...RECORDS), { minLength: 2, maxLength: 7 }),
    fc.constantFrom(['', ''], ['cards:\n', ''], ['title: T\nhide:\n  - a: b\ncards:\n', '  ']),
    fc.constantFrom('', '', 'size: poker\n'),
  )
  .map(([records, [head, indent], tail]) => head + records.join('').replace(/^(?=.)/gm, indent) + (head && tail));
const edits = fc.tuple(
  fc.nat(),
  fc.constantFrom(0, 0, 1, 3, 30),
  fc.oneof(fc.constantFrom(...TYPED), fc.constantFrom(...RECORDS, '  - name: New\n')),
);

test('parsing only what an edit touched gives the events of a whole parse', () => {
  let [reused, runs] = [0, 0];
  const property = fc.property(files, fc.array(edits, { minLength: 1, maxLength: 3 }), (text, steps) => {
    let last = parse(text);
    for (const [place, length, typed] of steps) {
      const at = place % (last.text.length + 1);
      const edited = last.text.slice(0, at) + typed + last.text.slice(at + length);
      const [document] = last.events;
      last = reparse(edited, last);
      expect(JSON.stringify(last)).toBe(JSON.stringify(parse(edited)));
      runs++;
      if (document && last.events[0] === document) reused++;
    }
  });
  fc.assert(property, { seed: 29, numRuns: 3000 });
  expect(reused).toBeGreaterThan(runs / 10);
});
