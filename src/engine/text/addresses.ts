// A web or mail address is typed in again by its reader, so nothing may be added to it, and it may be longer than any line.
import { SOFT_HYPHEN } from './breaks.ts';

/** Where an address starts and ends in its paragraph. */
export type Address = readonly [start: number, end: number];

const MAY_HOLD_ADDRESS = /[.:@]\S/;
const UNSPACED = /[^\s–—]+/g;
const ADDRESS = /:\/\/|.@.|[^.]\.\p{L}[\p{L}\u00ad]/u;
const CHARACTER = /\P{M}\p{M}*/gu;
/** Brackets, quotes and a sentence's stop stay with the character beside them. */
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
/** At the start of a line, these show that the address goes on. */
const JOINTS = '.@_&=#%~+';

export function addressesIn(text: string): Address[] {
  if (!MAY_HOLD_ADDRESS.test(text)) return [];
  return [...text.matchAll(UNSPACED)]
    .filter(([word]) => ADDRESS.test(word))
    .map(({ 0: word, index }) => [index, index + word.length]);
}

/** The breaks that would not put a hyphen into an address. */
export function withoutHyphens(breaks: number[], text: string, addresses: Address[]): number[] {
  const isInside = (at: number) => addresses.some(([start, end]) => at > start && at <= end && at < text.length);
  return breaks.filter((at) => text[at - 1] !== SOFT_HYPHEN || !isInside(at));
}

/** Every break, in order, with how bad it is: 0 for the usual ones, 1 at an address's joints, and 2 between its letters. */
export function lastResorts(breaks: number[], text: string, addresses: Address[]): Map<number, number> {
  const costs = new Map<number, number>();
  for (const [start, end] of addresses) {
    const characters = [...text.slice(start, end).matchAll(CHARACTER)];
    const isPlain = ([character]: RegExpExecArray) => LETTER_OR_DIGIT.test(character);
    const inner = characters.slice(characters.findIndex(isPlain) + 1, characters.findLastIndex(isPlain) + 1);
    for (const { 0: character, index } of inner)
      if (text[start + index - 1] !== SOFT_HYPHEN) costs.set(start + index, JOINTS.includes(character) ? 1 : 2);
  }
  for (const at of breaks) costs.set(at, 0);
  return new Map([...costs].sort(([one], [other]) => one - other));
}
