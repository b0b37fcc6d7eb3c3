import type { Diagnostic } from '../../index.ts';
import { errorsIn } from '../../model/diagnostics/diagnostic.ts';
import { plural } from '../../model/diagnostics/message.ts';
import { paint, safe } from '../terminal.ts';

const WIDEST_SOURCE = 110;

function formatOne(
  { severity, code, message, file, line, column, hint, source }: Diagnostic,
  stream: NodeJS.WriteStream,
): string {
  const color = severity === 'error' ? 'red' : 'yellow';
  const lines = [
    `${safe(`${file}:${line}:${column}`)}: ${paint(['bold', color], `${severity}[${code}]`, stream)}: ${safe(message)}`,
  ];
  if (source !== undefined) {
    const start = Math.max(0, column - WIDEST_SOURCE + 30);
    const gutter = (label: string) => paint('dim', `${label.padStart(6)} | `, stream);
    const shown =
      (start > 0 ? '…' : '') +
      source.slice(start, start + WIDEST_SOURCE) +
      (source.length > start + WIDEST_SOURCE ? '…' : '');
    lines.push(
      gutter(String(line)) + safe(shown),
      gutter('') + ' '.repeat(column - 1 - start + Number(start > 0)) + paint(color, '^', stream),
    );
  }
  return `${lines.join('\n')}\n  ${paint('cyan', 'hint', stream)}: ${safe(hint)}\n\n`;
}

/** Each problem with its source line, and then a count. Empty where there are none. */
export function formatPretty(diagnostics: readonly Diagnostic[], stream: NodeJS.WriteStream): string {
  if (diagnostics.length === 0) return '';
  const errors = errorsIn(diagnostics).length;
  return `${diagnostics.map((diagnostic) => formatOne(diagnostic, stream)).join('')}${plural(errors, 'error')}, ${plural(diagnostics.length - errors, 'warning')}.\n`;
}

/** Prints a command's problems, and sets its exit status. */
export function reportProblems({ ok, diagnostics }: { ok: boolean; diagnostics: readonly Diagnostic[] }): void {
  process.stderr.write(formatPretty(diagnostics, process.stderr));
  if (!ok) process.exitCode = 1;
}

/** What a command that keeps running says after each save. */
export function updateLine({ game, diagnostics }: { game?: string; diagnostics: readonly Diagnostic[] }): string {
  const time = paint('dim', new Date().toTimeString().slice(0, 8));
  const outcome =
    diagnostics.length === 0 ? paint('green', 'no problems') : paint('yellow', plural(diagnostics.length, 'problem'));
  return `${time} ${safe(game ?? 'project')}: ${outcome}`;
}
