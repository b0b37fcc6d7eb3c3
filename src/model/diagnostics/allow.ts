import type { Value } from '../value.ts';
import { CODES } from './codes.ts';
import type { Problems } from './diagnostic.ts';
import { quote, suggest } from './message.ts';
import type { Origin } from './origin.ts';

const ALLOWABLE = Object.entries(CODES).flatMap(([code, { mayBeAllowed }]) => (mayBeAllowed ? code : []));

/** The codes that an `allow` lists. */
export function readAllow(typed: Value | undefined, origin: Origin, problems: Problems): string[] {
  const codes = [typed ?? []].flat().flatMap((code) => String(code).split(/[ ,;]+/));
  for (const code of codes.filter((named) => !ALLOWABLE.includes(named))) {
    const message = Object.hasOwn(CODES, code)
      ? `${code} is an error, and only warnings can be allowed`
      : `${quote(code)} is not the code of a warning`;
    problems.add('bad-value', origin, message, suggest(code, ALLOWABLE));
  }
  return codes.filter((named) => ALLOWABLE.includes(named));
}
