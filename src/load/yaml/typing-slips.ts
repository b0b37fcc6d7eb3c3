import type { Repair } from './repair.ts';

const ODD_SPACE = '[\\u00a0\\u2000-\\u200a\\u202f\\u3000]';
const KEY = ' *(?:- +)*[\\p{L}\\p{N}_-]+:';
/** The lookahead stops backtracking into the dashes, which would take quadratic time on a line of them. */
const BLOCK_HEAD = /^( *(?:- +)*)(?! |- )(.*: +)?[|>][-+\d]*( +#.*)? *$/;

/** A pattern, what it should be, and why. */
const TYPING_SLIPS: [RegExp, (...parts: string[]) => string, string, string][] = [
  [
    /^( *)\/\/ *(.*)/,
    (_, indent, rest) => `${indent}# ${rest}`,
    '// does not start a comment in YAML',
    'Start a comment with #',
  ],
  [
    new RegExp(`^(${KEY} +[-+]?[\\d.]+) +// +(?![\\d ]*$)(.*)`, 'u'),
    (_, before, rest) => `${before} # ${rest}`,
    '// does not start a comment in YAML',
    'Start a comment with #',
  ],
  [
    new RegExp(`^(${KEY}| *-)${ODD_SPACE} *`, 'u'),
    (_, before) => `${before} `,
    'YAML does not take a no-break space for a space',
    'Type a plain space',
  ],
  [
    new RegExp(`^ *${ODD_SPACE}\\s*(?=\\S)`, 'u'),
    (indent) => ' '.repeat(indent.length),
    'this line is indented with a special space, such as a no-break space',
    'Indent with plain spaces',
  ],
  [/^```.*/, () => '', 'this is a Markdown code fence, not YAML', 'Remove this line'],
];

/** Whether `typingSlipsIn` could find anything. */
export const MAY_HAVE_TYPING_SLIPS = new RegExp(`\`\`\`| //|^//|${ODD_SPACE}`, 'mu');

/** Slips that come from other languages and from pasting, and that YAML may well take for keys or text. */
export function typingSlipsIn(lines: readonly string[]): Map<number, Repair> {
  const found = new Map<number, Repair>();
  let blockDepth = Infinity;
  for (const [index, typed] of lines.entries()) {
    const depth = typed.search(/[^ ]/);
    if (depth < 0 || depth > blockDepth) continue;
    const slip = TYPING_SLIPS.find(([pattern]) => pattern.test(typed));
    const line = slip ? typed.replace(slip[0], slip[1]) : typed;
    const head = BLOCK_HEAD.exec(line);
    blockDepth = head ? (head[2] ? (head[1] as string).length : depth) : Infinity;
    if (!slip) continue;
    const [, , message, remedy] = slip;
    const column = [...typed].findIndex((character, at) => character !== line[at]);
    const shown = /^\s/.test(typed.slice(depth)) ? `"${line}"` : line.trim();
    found.set(index, { line, column, code: 'yaml-syntax', message, hint: line ? `${remedy}: ${shown}` : `${remedy}.` });
  }
  return found;
}
