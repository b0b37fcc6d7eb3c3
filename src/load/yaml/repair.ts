import type { Code } from '../../model/diagnostics/codes.ts';

/** A guess at what a line that YAML refuses was meant to be. */
export interface Repair {
  line: string;
  column: number;
  code: Code;
  message: string;
  hint: string;
}

const KEY_OR_ITEM = /^ *(?:- +)*(?:[\p{L}\p{N}_][\p{L}\p{N}_ -]*: +|- +)(?=\S)/u;

const CAUSES: [RegExp, string][] = [
  [/^\*/, 'YAML takes text that starts with * as an alias'],
  [/^\{/, 'YAML takes text that starts with { as a map'],
  [/^\[/, 'YAML takes text that starts with [ as a list'],
  [/^["']/, 'YAML takes a quote at the start as the start of quoted text, which must run to the end'],
  [/^-( |$)/, 'YAML takes text that starts with "- " as a list'],
  [/^[>|]./, 'YAML takes > or | at the start as the head of a block of lines'],
  [/^[@`%!&?,\]}]/, 'YAML does not let text start with this character'],
  [/:( |$)/, 'YAML takes a colon and a space as the start of another key'],
];

function quoted(line: string, column: number): string {
  const value = line.slice(column).trimEnd();
  return line.slice(0, column) + (value.includes('"') && !value.includes("'") ? `'${value}'` : JSON.stringify(value));
}

export function quotingHint(line: string, column: number): string {
  const isInFlow = /[{[][^}\]]*$/.test(line.slice(0, column));
  return isInFlow ? 'Put the text in quotes.' : `Put the text in quotes: ${quoted(line, column).trim()}`;
}

/** Ways that `line` may have gone wrong. `above` are the lines just before it, the nearest last. */
export function repairsOf(line: string, above: readonly string[]): Repair[] {
  return [...reindented(line, above), ...spaced(line), ...requoted(line)];
}

function layoutRepair(line: string, column: number, message: string, hint: string): Repair {
  return { line, column, code: 'yaml-syntax', message, hint };
}

function reindented(line: string, above: readonly string[]): Repair[] {
  const rest = line.trimStart();
  const indent = line.slice(0, line.length - rest.length);
  if (rest === '' || rest.startsWith('#')) return [];
  // The columns at which the lines above have their dashes and keys, or expect their content.
  const depths = above.toReversed().flatMap((other) => {
    const [dash, key] = [other.search(/\S/), other.search(/[^\s-]/)];
    return key < 0 ? [] : [...(other.endsWith(':') ? [key + 2] : []), rest.startsWith('- ') ? dash : key];
  });
  const at = (depth: number) => ' '.repeat(depth) + rest;
  if (indent.includes('\t')) {
    return [...new Set([...depths, indent.replaceAll('\t', '  ').length])].map((depth) =>
      layoutRepair(at(depth), 0, 'this line is indented with a tab', `Indent with plain spaces: "${at(depth)}"`),
    );
  }
  if (depths.includes(indent.length)) return [];
  return [...new Set(depths)]
    .filter((depth) => Math.abs(depth - indent.length) === 1)
    .map((depth) =>
      layoutRepair(
        at(depth),
        indent.length,
        'this line does not line up with those above',
        `Move it by one space: "${at(depth)}"`,
      ),
    );
}

function spaced(line: string): Repair[] {
  const column = /^ *(?:(?:- +)*[\p{L}_][\p{L}\p{N}_-]*:(?=[^\s/])|-(?=\p{L}))/u.exec(line)?.[0].length;
  if (column === undefined) return [];
  const fixed = `${line.slice(0, column)} ${line.slice(column)}`;
  return [layoutRepair(fixed, column, `YAML needs a space after "${line[column - 1]}"`, `Add one: ${fixed.trim()}`)];
}

function requoted(line: string): Repair[] {
  const column = KEY_OR_ITEM.exec(line)?.[0].length;
  const value = line.slice(column).trimEnd();
  // A map or list with a slip inside is not text, and quoting it whole would be bad advice.
  if (column === undefined || /^\{ *[\w-]+: |^\[[^\]]*,|^\[\[|^[[{]$/.test(value)) return [];
  if (/^"[^"]*\\[^"]*"$/.test(value)) {
    const fixed = `${line.slice(0, column)}'${value.slice(1, -1).replaceAll("'", "''")}'`;
    const message = 'inside double quotes, YAML gives a backslash a meaning of its own';
    return [{ line: fixed, column, code: 'needs-quotes', message, hint: `Use single quotes: ${fixed.trim()}` }];
  }
  const message = CAUSES.find(([pattern]) => pattern.test(value))?.[1];
  return message
    ? [{ line: quoted(line, column), column, code: 'needs-quotes', message, hint: quotingHint(line, column) }]
    : [];
}
