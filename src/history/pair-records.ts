import { axisFields } from '../load/records/multiply-rows.ts';
import type { Component } from '../model/project/component.ts';
import type { Entry } from '../model/project/entry.ts';
import { own } from '../model/value.ts';

/** A value that more records than this share says nothing about which is which. */
const COMMON = 50;
/** A value with this many words is a text, and not a kind or a number that unrelated records share. */
const FEWEST_WORDS = 3;

/** What tells a record from others. */
interface Traits {
  /** Each field that was typed in it, with its value. */
  typed: string[];
  /** The same for those from `matrix` and `per-player`. */
  given: string[];
  words: Set<string>;
}

function traitsOf({ fields, formulas }: Entry, axes: readonly string[]): Traits {
  const traits: Traits = { typed: [], given: [], words: new Set() };
  for (const [field, value] of Object.entries(fields)) {
    if (field === 'count' || own(formulas, field)) continue;
    traits[axes.includes(field) ? 'given' : 'typed'].push(JSON.stringify([field, value]));
    const isProse = typeof value === 'string' && !['name', 'title', 'id'].includes(field) && /\s/.test(value);
    const words = (isProse && value.toLowerCase().match(/[\p{L}\p{N}]+/gu)) || [];
    if (words.length >= FEWEST_WORDS) for (const word of words) traits.words.add(word);
  }
  return traits;
}

/** The part of the shorter list that the other has too. Where either is empty, nothing speaks against them. */
function overlap(a: Iterable<string>, b: Iterable<string>): number {
  const [one, other] = [new Set(a), new Set(b)];
  const fewest = Math.min(one.size, other.size);
  return fewest === 0 ? 1 : [...one].filter((item) => other.has(item)).length / fewest;
}

/** How alike two records are, or 0 where the new one is not the old one renamed. */
function likeness(old: Traits, now: Traits): number {
  if (overlap(old.given, now.given) < 1) return 0;
  if (old.typed.length + now.typed.length === 0) return 1;
  const kept = now.typed.filter((fact) => old.typed.includes(fact)).length / Math.max(1, now.typed.length);
  const words = overlap(old.words, now.words);
  return kept >= 0.5 && words > 0.5 ? kept + words : 0;
}

/**
 * Which old record each new one was; one that was added or removed has no partner. Records go by id. A rename changes
 * the id, so the rest go by what was typed in them: half their fields, and most words of their texts, are the same.
 */
export function pairRecords(
  before: readonly Entry[],
  after: readonly Entry[],
  component: Component,
): [Entry | undefined, Entry | undefined][] {
  const axes = axisFields(component);
  const byId = new Map(before.map((entry) => [entry.id, entry]));
  const partners = new Map(after.map((entry) => [entry, byId.get(entry.id)]));
  const taken = new Set(partners.values());
  const factsOf = ({ typed, given }: Traits) => (typed.length > 0 ? typed : ['']).map((fact) => fact + given.join());
  const byFact = new Map<string, [Entry, Traits][]>();
  for (const entry of before.filter((one) => !taken.has(one))) {
    const traits = traitsOf(entry, axes);
    for (const fact of factsOf(traits)) {
      const holders = byFact.get(fact) ?? [];
      if (holders.length <= COMMON) byFact.set(fact, [...holders, [entry, traits]]);
    }
  }
  const candidates = after
    .filter((entry) => !partners.get(entry))
    .flatMap((entry) => {
      const traits = traitsOf(entry, axes);
      const holders = factsOf(traits).map((fact) => byFact.get(fact) ?? []);
      const olds = new Map(holders.filter(({ length }) => length <= COMMON).flat());
      return [...olds].map(([old, was]) => ({ entry, old, score: likeness(was, traits) }));
    });
  for (const { entry, old } of candidates.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)) {
    if (partners.get(entry) || taken.has(old)) continue;
    partners.set(entry, old);
    taken.add(old);
  }
  return [
    ...after.map((entry): [Entry | undefined, Entry] => [partners.get(entry), entry]),
    ...before.filter((entry) => !taken.has(entry)).map((entry): [Entry, undefined] => [entry, undefined]),
  ];
}
