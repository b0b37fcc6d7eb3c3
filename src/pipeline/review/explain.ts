import { traceChanges } from '../../history/changes.ts';
import type { FieldChange } from '../../history/compare-values.ts';
import { pairRecords } from '../../history/pair-records.ts';
import { namedCopies } from '../../history/pull-list.ts';
import type { Change, TracedChange } from '../../history/record-changes.ts';
import { inInk } from '../../ink/low-ink.ts';
import type { Face, Mark } from '../../model/face/face.ts';
import { reprintHash } from '../../model/face/face-hash.ts';
import { wordsOn } from '../../model/face/face-text.ts';
import type { Item } from '../../model/face/item.ts';
import { type Cause, subjectOf } from '../../model/project/change-subject.ts';
import type { Entry } from '../../model/project/entry.ts';
import type { RecordView } from '../../model/project/record-view.ts';
import { groupBy } from '../../support/group-by.ts';
import { causeFinder, type Follower } from './causes.ts';
import { type Compared, versionOf } from './compared.ts';

/** One side of something, as it was and as it is. One that was added, removed or only recounted has a single Face. */
export interface FacePair {
  isBack: boolean;
  before?: Face;
  after?: Face;
}

/** One thing that differs. An edit to a template, say, has no faces of its own. */
export interface Differing {
  change: Change;
  name: string;
  faces: FacePair[];
}

/** What was typed, and then all else that differs, by the edits that it follows from. */
export interface Explanation {
  edits: Differing[];
  effects: { causes: Cause[]; findings: Differing[] }[];
}

type ItemPair = [Item | undefined, Item | undefined];

/** With `views`, of the earlier version and of this one, only what they let be seen is compared. */
export function explain(compared: Compared, views?: [RecordView, RecordView]): Explanation {
  const { earlier, kit, files } = compared;
  const traced: TracedChange[] = [
    ...traceChanges(earlier && { ...versionOf(earlier), view: views?.[0] }, { ...versionOf(kit), view: views?.[1] }),
    ...files.map((change) => ({ change })),
  ];
  const findings = new Map(
    traced.map((one): [TracedChange, Differing] => [
      one,
      { change: one.change, name: subjectOf(one.change), faces: [] },
    ]),
  );
  const byEntry = new Map(traced.flatMap((one) => (one.entry && !one.change.part ? [[one.entry, one]] : [])));
  const followers = new Map<Differing, Pick<Follower, 'component' | 'entry' | 'partOf'>>();
  for (const [{ follows, change, entry, sameRow }, finding] of findings) {
    const component = follows && kit.game.components.find(({ id }) => id === change.component);
    if (component) followers.set(finding, { component, entry, partOf: sameRow });
  }

  const pairs = pairItems(compared);
  const names = namesOf(pairs, views ?? [earlier?.view ?? kit.view, kit.view]);
  for (const [old, now] of pairs) {
    const item = (now ?? old) as Item;
    const { component, entry } = item;
    const { id, name } = names.get(item) as { id: string; name: string };
    const drawn = { name: `${component.id}: ${name}`, faces: facesOf([old, now], compared) };
    const own = entry && byEntry.get(entry);
    const first = own && findings.get(own);
    if (first?.faces.length === 0) Object.assign(first, drawn);
    else {
      // A further copy or tile of a record is a part of what was typed for it.
      const change: Change = {
        status: statusOf(old, now),
        kind: 'record',
        component: component.id,
        id,
        name,
        fields: [],
      };
      followers.set({ change, ...drawn }, { component, entry, partOf: own?.follows ? own.sameRow : own?.change });
    }
  }
  for (const page of changedPages(compared)) followers.set(page, {});

  const edits = traced.filter(({ follows }) => !follows);
  const findCauses = causeFinder(edits, kit);
  const caused = [...followers].map(([finding, known]) => {
    const { change, faces } = finding;
    const isReworded =
      (kit.game.translation !== undefined || change.kind === 'page') && faces.flatMap(printedWords).length > 0;
    const now = faces.flatMap(({ before, after }) => (before && after) || []);
    return { finding, causes: findCauses({ ...known, status: change.status, faces: now, isReworded }) };
  });
  const groups = groupBy(caused, ({ causes }) => JSON.stringify(causes));
  return {
    edits: edits.map((edit) => findings.get(edit) as Differing),
    effects: [...groups.values()]
      .map((group) => ({ causes: group[0]?.causes ?? [], findings: group.map(({ finding }) => finding) }))
      .sort((a, b) => Number(a.causes.length === 0) - Number(b.causes.length === 0)),
  };
}

const statusOf = (old: unknown, now: unknown) => (old ? (now ? 'changed' : 'removed') : 'added');

function namesOf(pairs: readonly ItemPair[], [oldView, view]: [RecordView, RecordView]) {
  const namesIn = (items: Item[], seen: RecordView) =>
    namedCopies(items, seen).map((one, index) => [items[index], one] as const);
  const gone = pairs.flatMap(([old, now]) => (old && !now ? old : []));
  const present = pairs.flatMap(([, now]) => now ?? []);
  return new Map([...namesIn(gone, oldView), ...namesIn(present, view)]);
}

function sideOf({ before, after }: Compared, isBack: boolean, old?: Face, now?: Face): FacePair {
  return { isBack, before: old && inInk(old, before.settings.ink), after: now && inInk(now, after.settings.ink) };
}

function facesOf([old, now]: ItemPair, compared: Compared): FacePair[] {
  const front = sideOf(compared, false, old?.front, now?.front);
  const showsBack = (now ?? old)?.keepBack || (old && now && compared.after.settings.layout !== 'fronts');
  const differing = [front, ...(showsBack ? [sideOf(compared, true, old?.back, now?.back)] : [])].filter(differs);
  return differing.length > 0 ? differing : [{ ...front, before: undefined }];
}

function changedPages(compared: Compared): Differing[] {
  const { before, after, reprint } = compared;
  return [...new Set([...reprint.printPages, ...reprint.pullPages])]
    .sort((a, b) => a - b)
    .flatMap((page) => {
      const side = sideOf(compared, false, before.rulebook[page - 1], after.rulebook[page - 1]);
      const subject = { kind: 'page', id: String(page), name: `p. ${page}` } as const;
      const change: Change = { status: statusOf(side.before, side.after), ...subject, fields: [] };
      // In duplex, a page is also reprinted for the one on its back.
      return differs(side) ? { change, name: subjectOf(change), faces: [side] } : [];
    });
}

function differs({ before, after }: FacePair): boolean {
  return (before && reprintHash(before)) !== (after && reprintHash(after));
}

/** Each item to print or take out, with its other self. A record that was renamed keeps its partner. */
function pairItems({ before, after, reprint, earlier, kit }: Compared): ItemPair[] {
  const became = new Map<Entry | undefined, Entry | undefined>(
    kit.game.components.flatMap((component) =>
      pairRecords(
        earlier?.game.components.find(({ id }) => id === component.id)?.entries ?? [],
        component.entries,
        component,
      ),
    ),
  );
  const keyOf = ({ component, entry, id, copy }: Item) => {
    if (!entry) return `${component.id}/${id}`;
    const tile = id.startsWith(`${entry.id}-`) ? id.slice(entry.id.length) : '';
    return `${component.id}/${(became.get(entry) ?? entry).id}/${tile}/${copy}`;
  };
  const byKey = (items: readonly Item[]) => new Map(items.map((item) => [keyOf(item), item]));
  const [old, now] = [byKey(before.items), byKey(after.items)];
  return [...byKey([...reprint.print, ...reprint.pull]).keys()].map((key) => [old.get(key), now.get(key)]);
}

export function printedWords({ isBack, before, after }: FacePair): FieldChange[] {
  if (!before || !after) return [];
  const [old, now] = [before, after].map((face) =>
    wordsOn({ ...face, marks: unstamped(face.marks) }).replaceAll('\n', ' '),
  );
  return old === now ? [] : [{ field: isBack ? 'as printed on the back' : 'as printed', before: old, after: now }];
}

function unstamped(marks: readonly Mark[]): Mark[] {
  return marks.flatMap((mark) => {
    if (mark.kind !== 'group') return mark;
    return mark.isStamp ? [] : { ...mark, marks: unstamped(mark.marks) };
  });
}
