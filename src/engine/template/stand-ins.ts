import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { MisspeltPath } from '../../model/project/document.ts';
import { nameIn } from '../../model/project/field-names.ts';
import { type Fields, printed } from '../../model/value.ts';
import type { Scope } from '../../syntax/scope.ts';
import type { Engine } from '../engine.ts';

export interface StandIns {
  /** How many records show an `image-fallback` for want of their own picture. */
  standIns: number;
  /** The names of those records. */
  standInNames: string[];
}

/**
 * Whether `image-fallback` may be used after this error. A file that is there, but misspelt, damaged or locked, is
 * still an error.
 */
export function isAbsence(error: unknown): error is Fault {
  if (!(error instanceof Fault) || error instanceof MisspeltPath) return false;
  return error.code === 'missing-file' && !error.message.includes(' cannot be read ');
}

const keyOf = ({ data, fields }: Scope) => JSON.stringify([(data.deck as { id: string }).id, data.index ?? fields.id]);

/** Draws something of a record, and says whether that took a stand-in. */
export function watchingStandIns<T>(scope: Scope, { standIns }: Engine, draw: () => T): [T, hasStandIn: boolean] {
  const before = standIns.get(keyOf(scope));
  return [draw(), standIns.get(keyOf(scope)) !== before];
}

export function noteStandIn(scope: Scope, engine: Engine): void {
  const { data, fields } = scope;
  const { id } = data.deck as { id: string };
  const name = nameIn(fields as Fields) || printed(fields.id ?? id);
  engine.standIns.set(keyOf(scope), { component: id, index: data.index as number | undefined, name });
}

/** The records that these have drawn with an `image-fallback`. */
export function standInsOf(engines: readonly Engine[]): StandIns {
  return countStandIns(engines.flatMap((engine) => [...engine.standIns.values()]));
}

export function countStandIns(uses: readonly { name: string }[]): StandIns {
  return { standIns: uses.length, standInNames: uses.map(({ name }) => name) };
}
