import { RE2JS } from 're2js';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../model/diagnostics/limits.ts';
import { quote } from '../model/diagnostics/message.ts';

export interface Pattern {
  test(text: string): boolean;
}

/** A user's regular expression. RE2 matches in linear time, so no pattern can hang a run. */
export function compilePattern(source: string): Pattern {
  checkLimit(source.length, LIMITS.patternLength, 'characters in a pattern', 'Shorten it.');
  try {
    const pattern = RE2JS.compile(source);
    // Ajv tells patterns apart by their text.
    return Object.assign({ test: (text: string) => pattern.matcher(text).find() }, { toString: () => source });
  } catch {
    const hint = 'Check its brackets. Patterns have no back-references or look-ahead.';
    throw new Fault('bad-value', `${quote(source)} is not a pattern that can be matched`, hint);
  }
}
