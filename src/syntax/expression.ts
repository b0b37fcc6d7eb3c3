import { type ASTNode, Environment, ParseError } from '@marcbachmann/cel-js';
import { Fault } from '../model/diagnostics/diagnostic.ts';
import { checkLimit, LIMITS } from '../model/diagnostics/limits.ts';
import { quote } from '../model/diagnostics/message.ts';
import { CelCompiler, type Vocabulary } from './cel/compile.ts';
import { MAKING, type Meter } from './cel/meter.ts';
import type { CelFrame, Finding } from './cel/term.ts';
import { badExpression, type Skipped } from './cel/values.ts';

/** A CEL expression. This module is slow to load, so import it only once there is one to compile. */
export interface Expression extends Pick<CelCompiler, 'source' | 'reads' | 'doubts' | 'matches'> {
  /** Gives an `Absent` where it needed a field that a record lacks. Throws a Fault. */
  evaluate(globals: CelFrame['globals'], record?: unknown): unknown;
  /** What its loops, and the rule that uses it, have left out so far. */
  skipped: Skipped;
  /** Why it is not true. */
  explain(globals: CelFrame['globals'], record?: unknown): Finding[];
}

const parser = new Environment({ enableOptionalTypes: true, limits: { maxAstNodes: LIMITS.expressionParts } });

const SLIPS: [RegExp, string][] = [
  [/\{\{/, 'An expression has no {{ }}: write card.cost.'],
  [/[“”‘’]/, 'Use straight quotes.'],
  [/(?<![=!<>])=(?!=)|===/, 'Compare with ==, !=, <= or >=.'],
  [/\b(and|or|not)\b/i, 'Write && for and, || for or, and ! for not.'],
  [/[^\p{ASCII}]/u, 'Write a field with accents or other scripts as card["coût"].'],
];

/** Throws a Fault for bad syntax, and for a name or value that nothing in `vocabulary` has. */
export function compileExpression(source: string, vocabulary: Vocabulary, meter: Meter): Expression {
  meter.spend(source.length * MAKING);
  const compiler = new CelCompiler(source, vocabulary, meter);
  const term = compiler.compile(parse(source), []);
  const skipped: Skipped = new Map();
  return {
    source,
    skipped,
    reads: compiler.reads,
    doubts: compiler.doubts,
    matches: compiler.matches,
    evaluate(globals, record) {
      meter.spend(1);
      return term.run({ globals, slots: [record], meter, skipped });
    },
    explain: (globals, record) => term.explain?.({ globals, slots: [record], meter, skipped }) ?? [],
  };
}

function parse(source: string): ASTNode {
  checkLimit(source.length, LIMITS.textLength, 'characters in an expression', 'Split it into several rules.');
  try {
    return parser.parse(source).ast;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    if (error.summary.includes('maxAstNodes'))
      throw new Fault(
        'over-limit',
        `this expression has more than ${LIMITS.expressionParts.toLocaleString('en')} parts`,
        'Split it into several rules.',
      );
    const rest = source.slice(error.range?.start ?? 0).trim();
    const code = source.replace(/"[^"]*"|'[^']*'/g, '');
    const hint = SLIPS.find(([slip]) => slip.test(code))?.[1];
    throw badExpression(
      rest ? `the expression cannot be read at ${quote(rest)}` : 'the expression ends too soon',
      hint ?? `${error.summary}. An expression looks like: card.cost >= 3 && card.kind == "tool".`,
    );
  }
}
