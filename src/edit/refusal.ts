import type { Code } from '../model/diagnostics/codes.ts';
import { type Diagnostic, Fault } from '../model/diagnostics/diagnostic.ts';
import { type Origin, wholeFile } from '../model/diagnostics/origin.ts';
import { composed } from '../model/names.ts';
import { isFields, own, type Value } from '../model/value.ts';
import type { Conflict } from './action.ts';

/** Why an action is not taken. A plain Fault is reported at the file that the action names. */
export class Refusal extends Fault {
  constructor(
    code: Code,
    readonly origin: Origin,
    message: string,
    hint: string,
    readonly conflicts?: Conflict[],
  ) {
    super(code, message, hint);
  }
}

export function refusalFor({ code, file, line, column, message, hint }: Diagnostic): Refusal {
  return new Refusal(code, { ...wholeFile(file), position: { line, column } }, message, hint);
}

export function changedMeanwhile(origin: Origin, what: string, conflicts: Conflict[]): Refusal {
  const hint = 'Look at what it says now, and make your change again.';
  return new Refusal('edit-conflict', origin, `${what} has been changed meanwhile`, hint, conflicts);
}

export const cannotKeep = () =>
  new Fault(
    'not-editable',
    'this change cannot be written without changing what is round it',
    'Make it in a text editor.',
  );

export const isBlank = (value: unknown) =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '');

/** Whether two values mean the same to the loader, to which blank text is absent. A form gives 4 as "4". */
export function meanTheSame(one: Value | null | undefined, other: Value | null | undefined): boolean {
  if (isBlank(one) || isBlank(other)) return isBlank(one) && isBlank(other);
  if (Array.isArray(one) && Array.isArray(other)) {
    const [ours, theirs] = [one.filter((item) => !isBlank(item)), other.filter((item) => !isBlank(item))];
    return ours.length === theirs.length && ours.every((item, index) => meanTheSame(item, theirs[index]));
  }
  if (isFields(one) && isFields(other))
    return Object.keys({ ...one, ...other }).every((key) => meanTheSame(own(one, key), own(other, key)));
  return typeof one !== 'object' && typeof other !== 'object' && composed(String(one)) === composed(String(other));
}
