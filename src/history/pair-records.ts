import type { Entry } from '../model/project/entry.ts';

/** A value that more records than this share says nothing about which is which. */
const COMMON = 50;

const factsOf = ({ fields }: Entry) =>
  Object.entries(fields).flatMap((fact) => (fact[0] === 'count' ? [] : JSON.stringify(fact)));

/**
 * Which old record each new one was; one that was added or removed has no partner.
 * Records go by id. A rename changes the id, so the rest go by having at least half their fields in common.
 */
export function pairRecords(
  before: readonly Entry[],
  after: readonly Entry[],
): [Entry | undefined, Entry | undefined][] {
  const byId = new Map(before.map((entry) => [entry.id, entry]));
  const partners = new Map(after.map((entry) => [entry, byId.get(entry.id)]));
  const taken = new Set(partners.values());
  const byFact = new Map<string, Entry[]>();
  for (const entry of before.filter((one) => !taken.has(one))) {
    for (const fact of factsOf(entry)) {
      const holders = byFact.get(fact) ?? [];
      if (holders.length <= COMMON) byFact.set(fact, [...holders, entry]);
    }
  }
  const candidates = after
    .filter((entry) => !partners.get(entry))
    .flatMap((entry) => {
      const facts = factsOf(entry);
      const shared = new Map<Entry, number>();
      for (const holders of facts.map((fact) => byFact.get(fact) ?? [])) {
        if (holders.length <= COMMON) for (const old of holders) shared.set(old, (shared.get(old) ?? 0) + 1);
      }
      return [...shared].map(([old, count]) => ({ entry, old, likeness: count / facts.length }));
    });
  for (const { entry, old } of candidates
    .filter(({ likeness }) => likeness >= 0.5)
    .sort((a, b) => b.likeness - a.likeness)) {
    if (partners.get(entry) || taken.has(old)) continue;
    partners.set(entry, old);
    taken.add(old);
  }
  return [
    ...after.map((entry): [Entry | undefined, Entry] => [partners.get(entry), entry]),
    ...before.filter((entry) => !taken.has(entry)).map((entry): [Entry, undefined] => [entry, undefined]),
  ];
}
