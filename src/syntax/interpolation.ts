import { seenIn } from '../model/unknown.ts';
import type { Interpolation } from './scope.ts';

const LONE_NAME = /^\{\{ *(?!this\b|else\b)([\p{L}_][\p{L}\p{N}_-]*) *\}\}$/u;

export function hasHandlebars(value: unknown): value is string {
  return typeof value === 'string' && value.includes('{{');
}

/**
 * Rejects with a Fault. Most values are one field's name, and those need not wait for Handlebars to load.
 * With `isSaid`, each value that it prints goes through the scope's `say`.
 */
export async function compileInterpolation(source: string, isSaid = false): Promise<Interpolation> {
  const name = LONE_NAME.exec(source)?.[1];
  if (name !== undefined && isSaid)
    return { reads: [name], evaluate: (scope) => scope.say?.(seenIn(scope.fields, name), name) };
  if (name !== undefined) return { reads: [name], evaluate: (scope) => seenIn(scope.fields, name) };
  return (await import('./handlebars.ts')).compileHandlebars(source, isSaid);
}
