import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { docPages } from '../scripts/doc-examples.mjs';
import * as library from '../src/index.ts';
import { CODES } from '../src/model/diagnostics/codes.ts';
import { SCHEMAS } from '../src/model/schema/index.ts';
import { HELPERS } from '../src/syntax/helpers.ts';
import { built, folder, kitpress, REPOSITORY } from './support/project.ts';

const pages = docPages();
const textOf = (name) => pages.find((page) => page.name === name).text;
const manual = pages.map(({ text }) => text).join('\n');
const readme = readFileSync(join(REPOSITORY, 'README.md'), 'utf8');
const unmentioned = (names, text) => names.filter((name) => !new RegExp(`[\`{ ]${name}[\`:(, =]`).test(text));

test.each(pages.filter(({ hasExample }) => hasExample))(
  'the example of $name builds with no warning, and has its picture',
  async ({ name, files, text }) => {
    const pdf = await built(folder(files), { cover: true });
    expect(pdf.diagnostics).toEqual([]);
    expect((await library.check({ root: folder(files), ink: 'low', bleed: '1mm' })).diagnostics).toEqual([]);
    expect(pdf.pages.length).toBeGreaterThan(2);
    expect(text).toContain(`(pictures/${name}.png)`);
  },
);

test('the page of codes lists every code, with its severity and meaning, and no other', () => {
  const rows = textOf('errors').match(/^\| `[\w-]+` \| (error|warning) .*$/gm);
  const expected = Object.entries(CODES).map(
    ([code, { severity, summary }]) => `| \`${code}\` | ${severity} | ${summary} |`,
  );
  expect(rows.toSorted()).toEqual(expected.toSorted());
});

test('every key, helper and library function is in the manual', () => {
  const keysOf = (schema) =>
    typeof schema === 'object' && schema
      ? [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(keysOf)]
      : [];
  expect(unmentioned([...new Set(keysOf(SCHEMAS))], manual)).toEqual([]);
  expect(unmentioned(Object.keys(HELPERS), textOf('templates'))).toEqual([]);
  expect(unmentioned(Object.keys(library), textOf('library'))).toEqual([]);
});

test('every command and option is in the manual', () => {
  const commands = [
    ...kitpress(REPOSITORY, '--help')
      .stdout.split('Commands:')[1]
      .matchAll(/^ {2}(\w+)/gm),
  ].map(([, name]) => name);
  expect(commands).toContain('build');
  for (const command of commands.filter((name) => name !== 'help')) {
    expect(manual).toContain(`kitpress ${command}`);
    const options = kitpress(REPOSITORY, command, '--help').stdout.match(/--[a-z-]+/g);
    expect(options.filter((option) => !['--help', '--version'].includes(option) && !manual.includes(option))).toEqual(
      [],
    );
  }
});

test('every link leads somewhere, and the README lists every page', () => {
  const linksOf = (text, from) =>
    [...text.replace(/^(`{3,})[\s\S]*?^\1$|`[^`\n]*`/gm, '').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) =>
      join(REPOSITORY, from, path),
    );
  expect([...linksOf(readme, '.'), ...linksOf(manual, 'docs')].filter((path) => !existsSync(path))).toEqual([]);
  expect(pages.map(({ name }) => `docs/${name}.md`).filter((path) => !readme.includes(path))).toEqual([]);
});
