import type { Diagnostic } from '../../index.ts';
import { groupBy } from '../../support/group-by.ts';
import { describeChecked, type Report, repositoryPath } from './report.ts';

/** A case for each problem, in a suite for each file. A warning fails only under `--strict`. */
export function formatJunit(report: Report): string {
  const fails = ({ severity }: Diagnostic) => report.strict || severity === 'error';
  const totals = (found: Diagnostic[]) => ({
    tests: found.length || 1,
    failures: found.filter(fails).length,
    errors: 0,
  });
  const suite = (name: string, found: Diagnostic[], cases: string[]) =>
    element('testsuite', { name, ...totals(found), skipped: 0, time: 0 }, cases);
  const files = groupBy(report.diagnostics, ({ file }) => file);
  const suites = [...files].map(([inProject, found]) => {
    const file = repositoryPath(report, inProject);
    const cases = found.map((diagnostic) => {
      const { severity, code, message, hint, line, column } = diagnostic;
      const details = escapeXml(`${file}:${line}:${column}: ${severity}: ${message}\n${hint}`);
      const outcome = fails(diagnostic)
        ? element('failure', { message, type: code }, details)
        : element('system-out', {}, details);
      return element('testcase', { classname: file, name: `${line}:${column} ${message}`, file, line, time: 0 }, [
        outcome,
      ]);
    });
    return suite(file, found, cases);
  });
  // Some readers take a report with no cases for a broken run.
  const clean = element('testcase', { classname: 'kitpress', name: 'check', time: 0 }, [
    element('system-out', {}, describeChecked(report)),
  ]);
  const root = element(
    'testsuites',
    totals(report.diagnostics),
    suites.length > 0 ? suites : [suite('kitpress', [], [clean])],
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
}

/** `content` is escaped text, or child elements. */
function element(name: string, attributes: Record<string, string | number>, content: string | string[]): string {
  const listed = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeXml(String(value))}"`);
  const inner = Array.isArray(content) ? `\n${content.join('\n').replace(/^/gm, '  ')}\n` : content;
  return `<${name}${listed.join('')}>${inner}</${name}>`;
}

function escapeXml(text: string): string {
  return text
    .replace(/[&<>"\n\t]/g, (letter) => `&#${letter.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff]/gu, '');
}
