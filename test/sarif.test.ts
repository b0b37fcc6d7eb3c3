import { expect, test } from 'vitest';
import { formatSarif } from '../src/cli/reports/sarif.ts';

test('braces and links in a SARIF message stay text', () => {
  const problem = { severity: 'error', code: 'bad-template', file: 'a.yaml', line: 1, column: 1 };
  const diagnostics = [{ ...problem, message: '{0} in [a](1)', hint: 'Write {{name}}.' }];
  const [{ message }] = JSON.parse(formatSarif({ root: '.', diagnostics })).runs[0].results;
  expect(message.text).toBe('{{0}} in \\[a\\](1)\nWrite {{{{name}}}}.');
});
