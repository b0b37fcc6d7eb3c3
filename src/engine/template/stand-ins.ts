import { Fault } from '../../model/diagnostic.ts';
import type { Scope } from '../../syntax/scope.ts';
import type { Engine } from '../engine.ts';

const records = new WeakMap<Engine, Set<string>>();

/** Whether `image-fallback` may answer it. A file that is there, and is damaged or locked, is still an error. */
export function isAbsence(error: unknown): error is Fault {
  return error instanceof Fault && error.code === 'missing-file' && !error.message.includes(' cannot be read ');
}

export function noteStandIn({ data, fields }: Scope, engine: Engine): void {
  const key = JSON.stringify([(data.deck as { id: string }).id, data.index ?? fields.id]);
  records.set(engine, (records.get(engine) ?? new Set<string>()).add(key));
}

/** How many records these have drawn with an `image-fallback`. */
export function countStandIns(engines: readonly Engine[]): number {
  return engines.reduce((total, engine) => total + (records.get(engine)?.size ?? 0), 0);
}
