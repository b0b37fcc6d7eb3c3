import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMarkdown } from '../src/syntax/markdown.ts';
import { parseMarkup } from '../src/syntax/markup.ts';
import { printed } from './support/cards.ts';

const blocksOf = (text) => parseMarkdown(text, { lineText: (line) => text.split('\n')[line - 1] }, undefined).blocks;

/** Lines as text, with <b> and <i> round each stretch in that style. */
function tagged(lines) {
  const tag = ({ text, token, bold, italic }) =>
    `${bold ? '<b>' : ''}${italic ? '<i>' : ''}${token ? `{${text}}` : text}${italic ? '</i>' : ''}${bold ? '</b>' : ''}`;
  return lines
    .map(({ marker, spans }) => (marker ? `${marker} ` : '') + spans.map(tag).join(''))
    .join('\n')
    .replace(/<\/b><b>/g, '')
    .replace(/<\/i><i>/g, '');
}

const onCard = (text) => tagged(parseMarkup(text));
const shown = (block) =>
  block.kind === 'list' ? block.items.map(([item]) => `• ${shown(item)}`).join('\n') : tagged(block.prose.lines);
const inBook = (text) => blocksOf(text).map(shown).join('\n');

const LITERAL = [
  '*/*',
  '*/*+1',
  '1+*/1+*',
  '+*/+*',
  'X*2',
  'X*Y*Z',
  '2*d6',
  '2 * 3',
  '2**3',
  '(X+1)*(Y+1)*2',
  '{coin}*2',
  '50%*X',
  'cards*.',
  'cards**,',
  '(wet)*,',
  '(*)',
  '"*"',
  'power *,',
  '*️⃣',
];

test.each([
  'Deal X*2 damage, or Y*3 if wet',
  'Draw 2 cards*. Discard 1*.',
  '2*d6 and 3*d4',
  '*+1/*+1',
  '*2 if wet, or X*3',
  '*Unless wet, roll 2*d6',
  'f**k and s**t',
  '+ 2 Attack\n- 1 Defence',
  '- 1 Defence\n- 2 Speed\n+ {coin}',
  '+ Fast\n- Frail',
  '+ 2 Attack\n+ 1 Speed',
  '+2 Attack\n- 1 Defence',
  'Cursed\n- 1 Defence',
  'Draw 2*\n* Unless wet',
])('%j prints as typed', (text) => expect([onCard(text), inBook(text)]).toEqual([text, text]));

test.each([
  ['*Flying* and (*Haste*), "*so*"', '<i>Flying</i> and (<i>Haste</i>), "<i>so</i>"'],
  ['*"Run."* *(Once.)* *...so* *3+*', '<i>"Run."</i> <i>(Once.)</i> <i>...so</i> <i>3+</i>'],
  ['*Goblin*s, **B**old, un**tap**ped', '<i>Goblin</i>s, <b>B</b>old, un<b>tap</b>ped'],
  ['**Cost:**2 **+1**/**+1**', '<b>Cost:</b>2 <b>+1</b>/<b>+1</b>'],
  ['*Deal X*2 damage*', '<i>Deal X*2 damage</i>'],
  ['**Draw 2 cards*.**', '<b>Draw 2 cards*.</b>'],
  ['***a** b* **c *d***', '<b><i>a</i></b><i> b</i> <b>c <i>d</i></b>'],
  ['{tap}*Flying*', '{tap}<i>Flying</i>'],
  ['これは*斜体*です', 'これは<i>斜体</i>です'],
  ['Then:\n- Draw', 'Then:\n• Draw'],
])('%j is markup', (text, expected) => expect([onCard(text), inBook(text)]).toEqual([expected, expected]));

test.each([
  '- 1 coin\n- 2 VP',
  'When hit:\n- X health\n- {coin}',
  '- Draw a card\n- $2',
  'Cursed\n- {coin}',
  '• 2 wood\n• 1 stone',
])('on a card, a list such as %j keeps its signs', (text) => expect(onCard(text)).toBe(text));

test('a list of amounts in a rulebook, or of references on a card, has bullets', () => {
  expect(inBook('Pay:\n- 2 wood\n- 1 stone')).toBe('Pay:\n• 2 wood\n• 1 stone');
  expect(onCard('- {crew/cook}\n- {crew/mate}')).toBe('• {crew/cook}\n• {crew/mate}');
});

test('a list on a card nests by its indents, and a wrapped item hangs under itself', async () => {
  const starts = ['- ', '  - ', '    1. ', '  - ', '- '];
  const text = starts.map((start) => `${start}${'a'.repeat(20)} ${'m'.repeat(14)}`).join('\n');
  const { pages } = await printed({ text: '{{text}}' }, [{ text }]);
  const lefts = pages[0].runs.filter((run) => run.text.startsWith('m')).map(({ x }) => Math.round(x));
  expect(lefts).toEqual([3, 6, 11, 6, 3]);
});

test("a rulebook keeps Markdown's other bullets and emphasis", () => {
  expect(inBook('+ a\n+ _b_\n\n- c\n- `*d*`\n\n* e\n* f')).toBe('• a\n• <i>b</i>\n• c\n• *d*\n• e\n• f');
});

test('any mix of literal stars and emphasis keeps the first and styles the second', () => {
  const literal = fc.constantFrom(...LITERAL, 'draw').map((text) => [text, text]);
  const inside = fc.constantFrom('Flying', 'two words', '2', '(once)', 'deal X*2 more', '{coin}', 'Stop!');
  const styled = fc.oneof(
    inside.map((text) => [`*${text}*`, `<i>${text}</i>`]),
    inside.map((text) => [`**${text}**`, `<b>${text}</b>`]),
  );
  const holds = (parts) => {
    const [typed, expected] = [0, 1].map((side) => parts.map((part) => part[side]).join(' '));
    expect([onCard(typed), inBook(typed)]).toEqual([expected, expected]);
  };
  fc.assert(fc.property(fc.array(fc.oneof(literal, styled), { minLength: 1 }), holds), { seed: 12, numRuns: 1500 });
});

test('cards and rulebooks read any stars alike, and lose nothing but pairs of them', () => {
  const text = fc.string({ unit: fc.constantFrom(...'****aX2 /.,+()"'), maxLength: 24 }).map((typed) => `a ${typed} a`);
  const holds = (typed) => {
    const plain = onCard(typed).replace(/<\/?[bi]>/g, '');
    expect(inBook(typed)).toBe(onCard(typed));
    expect([plain.replaceAll('*', ''), (typed.length - plain.length) % 2]).toEqual([typed.replaceAll('*', ''), 0]);
  };
  fc.assert(fc.property(text, holds), { seed: 13, numRuns: 2000 });
});

test('stars and signs reach the paper', async () => {
  const { text } = await printed({ text: '{{text}}' }, [{ text: '*/* X*2 Y*3\n+ 2 Attack\n- 1 Defence' }]);
  expect(text).toBe('*/* X*2 Y*3 + 2 Attack - 1 Defence');
});

test.each([
  ['abc', 1, '1.'],
  ['שלום', -1, '.1'],
])('in a list of %s, a nested marker is set in as far as its words', async (word, way, number) => {
  const text = `- ${word}\n  - ${word}\n1. ${word}`;
  const pdf = await printed({ text: '{{text}}', 'font-size': '20pt', 'line-height': 2 }, [{ text }]);
  const { at } = await pdf.pixels(0, 8);
  const steps = (count) => Array.from({ length: count }, (_, step) => step / 8);
  const [outer, inner] = [1, 15].map((top) => {
    const inked = steps(500).filter((x) => steps(96).some((y) => at(x + 0.2, top + y)[0] < 128));
    return [inked[0], inked.at(-1)];
  });
  for (const end of [0, 1]) expect((inner[end] - outer[end]) * way).toBeCloseTo(7.05, 0);
  const { runs } = pdf.pages[0];
  expect(runs.map((run) => run.text).join('')).toContain(number);
});
