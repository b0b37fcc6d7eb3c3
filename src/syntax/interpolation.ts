import { Fault } from '../model/diagnostics/diagnostic.ts';
import { seenIn } from '../model/unknown.ts';
import type { Interpolation } from './scope.ts';

const LONE_NAME = /^\{\{ *(?!this\b|else\b)([\p{L}_][\p{L}\p{N}_-]*) *\}\}$/u;
/** What Handlebars printed there would be run as an expression. */
const IN_EXPRESSION = /(?<![\\{])\{ *(?:calc\s[^{}]*|plural\s[^{}:]*)\{\{/;

export function hasHandlebars(value: unknown): value is string {
  return typeof value === 'string' && value.includes('{{');
}

/**
 * Rejects with a Fault. Most values are one field's name, and those need not wait for Handlebars to load.
 * With `isSaid`, each value that it prints goes through the scope's `say`.
 */
export async function compileInterpolation(source: string, isSaid = false): Promise<Interpolation> {
  if (IN_EXPRESSION.test(source))
    throw new Fault(
      'bad-expression',
      'an expression has no {{ }}',
      'Name the field in it, as in {calc card.cost * 2}.',
    );
  const name = LONE_NAME.exec(source)?.[1];
  if (name !== undefined && isSaid)
    return { reads: [name], evaluate: (scope) => scope.say?.(seenIn(scope.fields, name), name) };
  if (name !== undefined) return { reads: [name], evaluate: (scope) => seenIn(scope.fields, name) };
  return (await import('./handlebars.ts')).compileHandlebars(source, isSaid);
}
