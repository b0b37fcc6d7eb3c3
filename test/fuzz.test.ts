import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { docPages } from '../scripts/doc-examples.mjs';
import { build } from '../src/index.ts';
import { findColor } from '../src/model/color.ts';
import { Fault } from '../src/model/diagnostics/diagnostic.ts';
import { parseLength } from '../src/model/length.ts';
import { parseSize } from '../src/model/size.ts';
import { parseMarkup } from '../src/syntax/markup.ts';
import { diagnosticsOf, folder, REPOSITORY } from './support/project.ts';

// For a longer hunt: FUZZ_SEED=7 FUZZ_RUNS=2000 npx vitest run test/fuzz.test.ts --testTimeout 0
const seed = Number(process.env.FUZZ_SEED ?? 1);
const numRuns = Number(process.env.FUZZ_RUNS ?? 40);

const madeOf = (...parts) => fc.array(fc.constantFrom(...parts), { maxLength: 30 }).map((picked) => picked.join(''));

function valueOrFault(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

test('markup keeps every letter, in order', () => {
  const text = madeOf('a', 'b', ' ', '*', '**', '{', '}', '\\', '\n', '- ', '\t');
  const letters = (typed) => typed.replace(/[^ab]/g, '');
  const keeps = (typed) =>
    letters(
      parseMarkup(typed)
        .flatMap(({ spans }) => spans.map((span) => span.text))
        .join(''),
    ) === letters(typed);
  fc.assert(fc.property(text, keeps), { seed, numRuns: 50 * numRuns });
});

test('a length, size or colour is either sound or refused', () => {
  const text = madeOf(
    '1',
    '0',
    '9',
    '.',
    '-',
    '+',
    'e',
    ' ',
    'mm',
    'in',
    '%',
    'x',
    '#',
    'f',
    'rgb(',
    ',',
    ')',
    'poker',
  );
  const isSound = (typed) => {
    const [length, size] = [valueOrFault(() => parseLength(typed)), valueOrFault(() => parseSize(typed))];
    expect(Number.isFinite(Number.parseFloat(length ?? 0))).toBe(true);
    for (const side of Object.values(size ?? {})) expect(side > 0 && side < 1e4).toBe(true);
    expect(findColor(typed) ?? '#000000').toMatch(/^#([\da-f]{6}|[\da-f]{8})$/);
  };
  fc.assert(fc.property(text, isSound), { seed, numRuns: 50 * numRuns });
});

function expectLocated(diagnostics) {
  for (const { file, line, column, message, hint } of diagnostics) {
    expect(`${message} ${hint}`).not.toMatch(/\[object Object\]|\bNaN\b|Cannot read|is not a function/);
    expect([file.length > 0, line >= 1, column >= 1, hint.length > 0]).toEqual([true, true, true, true]);
  }
}

test('any text map is drawn, or refused at a line', async () => {
  const map = madeOf('.', '. ', 'X', ' ', '|', '-', '+', '\n', '\n', '?', '\t');
  const check = async (grid, text) => {
    const board = `grid: ${grid}\ncell: 20mm\nlegend: { ".": {}, X: { blocks: true } }\nmap: ${JSON.stringify(text)}\nrules: [{ connected: true }]\n`;
    expectLocated(await diagnosticsOf({ 'data/boards/g/board.yaml': board }));
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom('square', 'hex'), map, check), { seed, numRuns: 3 * numRuns });
});

const ODD_VALUES = [
  '',
  '0',
  '-1',
  '1e9',
  '0.5',
  'true',
  '[]',
  '{}',
  '[[]]',
  '[1, a]',
  '{ a: 1 }',
  'x',
  '"{{x"',
  '"{{@game}}"',
  '-5mm',
  '0mm',
  '99999mm',
  '50%',
  '../../../../x',
  'constructor',
  '忍',
  '*a',
  '"{a/b}"',
  '9-1',
];

/** Slips of the kinds that an editor makes, at the `pick`th place where each can be made. */
const MUTATIONS = [
  (text, pick, value) => replaceNth(text, /(?<=: )[^,}\n]+/g, pick, value),
  (text, pick, value) => replaceNth(text, /(?<=: )[^,}\n]+/g, pick, value),
  (text, pick, value) => replaceNth(text, /(?<=^( *)(?:- )?[\w-]+:)\n(?:\1 .*\n)+/gm, pick, ` ${value}\n`),
  (text, pick, value) => replaceNth(text, /(?<=- ).+/g, pick, value),
  (text, pick, value) => replaceNth(text, /\w+/g, pick, value),
  (text, pick) => replaceNth(text, /.*\n/g, pick, ''),
  (text, pick) => replaceNth(text, /[\w-]+: [^,{}[\n]+, /g, pick, ''),
  (text, pick) => text.slice(0, pick % (text.length + 1)),
];

function replaceNth(text, pattern, pick, replacement) {
  const matches = [...text.matchAll(pattern)];
  const match = matches[pick % matches.length];
  return match ? text.slice(0, match.index) + replacement + text.slice(match.index + match[0].length) : text;
}

const example = folder();
cpSync(join(REPOSITORY, 'test/fixtures/dead-drop'), example, { recursive: true });
const projects = [
  { name: 'the example', root: example },
  ...docPages()
    .filter(({ hasExample }) => hasExample)
    .map(({ name, files }) => ({ name, root: folder(files) })),
];

test.each(projects)('no slip in $name crashes or hangs a draft build', async ({ root }) => {
  const files = readdirSync(root, { recursive: true }).filter((path) => /\.(yaml|md|csv|svg)$/.test(path));
  const slips = fc.sample(
    fc.tuple(
      fc.constantFrom(...files),
      fc.constantFrom(...MUTATIONS),
      fc.noBias(fc.nat(100_000)),
      fc.constantFrom(...ODD_VALUES),
    ),
    { seed, numRuns, unbiased: true },
  );
  const crashes = [];
  for (const [file, mutate, pick, value] of slips) {
    const original = readFileSync(join(root, file), 'utf8');
    const edited = mutate(original, pick, value);
    writeFileSync(join(root, file), edited);
    try {
      expectLocated((await build({ root, draft: true })).diagnostics);
    } catch (error) {
      const line = edited.split('\n').find((text, index) => text !== original.split('\n')[index]);
      crashes.push(`${file}, at "${line}": ${error.stack.split('\n', 2).join(' ')}`);
    }
    writeFileSync(join(root, file), original);
  }
  expect(crashes.join('\n')).toBe('');
});
