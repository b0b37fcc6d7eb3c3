import type { Problems } from '../../model/diagnostics/diagnostic.ts';
import { LIMITS } from '../../model/diagnostics/limits.ts';
import type { Source } from '../../model/diagnostics/origin.ts';
import { closerOf, findUnclosed } from './brackets.ts';
import { type Parsed, parse } from './parse.ts';
import { type Repair, repairsOf } from './repair.ts';
import { typingSlipsIn } from './typing-slips.ts';

const MOST_REPAIRS = 200;
/** An open quote or bracket is noticed some lines after it was typed. */
const LOOK_BACK = 12;
const PATIENCE_MS = 1000;

const HINTS: [RegExp, string][] = [
  [
    /indent|column/i,
    'Line up the keys of one record under each other. Text of several lines goes below `text: |`, indented.',
  ],
  [/quote|escape/i, "Close the quote. Text with a backslash goes in single quotes, as in '\\{'."],
  [/flow/i, 'Close each [ and {, and put quotes round text inside them that has punctuation.'],
];

/**
 * Explains the slips in a text. Each that it understands is mended in memory, so that one run finds
 * them all and goes on to check the rest. Returns the mended text's events, if it gets that far.
 */
export function explainSyntax(typed: Parsed, source: Source, problems: Problems): Parsed {
  const at = (index: number, column: number) => ({
    source,
    path: [],
    position: { line: index + 1, column: column + 1 },
  });
  let lines = typed.text.split('\n');
  const apply = (index: number, { line, column, code, message, hint }: Repair) => {
    problems.add(code, at(index, column), message, hint);
    lines[index] = line;
  };
  const slips = typingSlipsIn(lines);
  for (const [index, repair] of slips) apply(index, repair);
  let parsed = slips.size > 0 ? parse(lines.join('\n')) : typed;

  const tabbed = lines.findIndex((line) => /^\t+\S/.test(line));
  if (parsed.error && tabbed >= 0 && !lines.some((line) => /^ +\S/.test(line))) {
    lines = lines.map((line) => line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length)));
    const hint = `Indent with spaces, here and below: "${lines[tabbed]}"`;
    problems.add('yaml-syntax', at(tabbed, 0), 'this file is indented with tabs', hint);
    parsed = parse(lines.join('\n'));
  }

  const deadline = Date.now() + PATIENCE_MS;
  for (let round = 0; parsed.error && round < MOST_REPAIRS && (round === 0 || Date.now() < deadline); round++) {
    const { line, column, reason } = parsed.error;
    const place = at(Math.min(line, lines.length - 1), column);
    if (/depth/i.test(reason)) {
      problems.add('over-limit', place, `this is nested more than ${LIMITS.nesting} deep`, 'Nest less deeply.');
      break;
    }
    const unclosed = findUnclosed(lines, parsed.error);
    if (unclosed) {
      const { opener, guesses } = unclosed;
      const hint = `Add the ${closerOf(opener)} where it ends. If it is part of a text, put the text in quotes.`;
      problems.add('yaml-syntax', at(opener.line, opener.column), `this ${opener.mark} is never closed`, hint);
      const closed = guesses.map((guess) => parse(guess.join('\n'))).find(({ error }) => !error || error.line > line);
      if (!closed) break;
      [lines, parsed] = [closed.text.split('\n'), closed];
      continue;
    }
    const mended = mend(lines, parsed.error);
    if (!mended) {
      const hint =
        HINTS.find(([pattern]) => pattern.test(reason))?.[1] ??
        'Write each line as `key: value`, and put text with punctuation in quotes.';
      problems.add('yaml-syntax', place, `this is not valid YAML: ${reason}`, hint);
      break;
    }
    apply(mended.index, mended.repair);
    parsed = mended.parsed;
  }
  return parsed;
}

/** Finds the first line, at or above the failing one, with a repair that lets the parser get further. */
function mend(
  lines: string[],
  failure: NonNullable<Parsed['error']>,
): { repair: Repair; index: number; parsed: Parsed } | undefined {
  const reach = ({ parsed }: { parsed: Parsed }) => parsed.error?.line ?? lines.length + 1;
  for (let index = Math.max(0, failure.line - LOOK_BACK); index <= failure.line && index < lines.length; index++) {
    const line = lines[index] as string;
    const [best] = repairsOf(line, lines.slice(Math.max(0, index - LOOK_BACK), index))
      .filter(({ code }) => code !== 'needs-quotes' || parse(line.trim()).error)
      .map((repair) => ({ repair, index, parsed: parse(lines.with(index, repair.line).join('\n')) }))
      .sort((a, b) => reach(b) - reach(a));
    if (!best) continue;
    // A stray quote can swallow the next faulty line, whose error then comes first.
    const uncovers =
      best.repair.code === 'needs-quotes' && reach(best) > index && best.parsed.error?.reason !== failure.reason;
    if (reach(best) > failure.line || uncovers) return best;
  }
  return undefined;
}
