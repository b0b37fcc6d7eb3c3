import { type Change, listChanges } from '../../history/changes.ts';
import type { FieldChange } from '../../history/compare-values.ts';
import { pairRecords } from '../../history/pair-records.ts';
import { type Copies, namedCopies } from '../../history/pull-list.ts';
import type { Printed, Reprint } from '../../history/reprint.ts';
import { inInk } from '../../ink/low-ink.ts';
import { pageRanges, plural } from '../../model/diagnostics/message.ts';
import type { Face, Mark } from '../../model/face/face.ts';
import { reprintHash } from '../../model/face/face-hash.ts';
import { wordsOn } from '../../model/face/face-text.ts';
import type { Item } from '../../model/face/item.ts';
import { subjectOf } from '../../model/project/change-subject.ts';
import type { Entry } from '../../model/project/entry.ts';
import type { Game } from '../../model/project/project.ts';
import type { RecordView } from '../../model/project/record-view.ts';
import { isFields, printed, type Value } from '../../model/value.ts';
import { sharedView } from '../reprint.ts';
import { type Compared, type ReprintLists, versionOf } from './compared.ts';

/** One side of something, as it was and as it is. One that was added, removed or only recounted has a single Face. */
export interface FacePair {
  isBack: boolean;
  before?: Face;
  after?: Face;
}

/** One thing that differs. An edit to a template, say, has no faces of its own. */
export interface Difference {
  status: Change['status'];
  name: string;
  fields: FieldChange[];
  faces: FacePair[];
}

export interface GameReview extends ReprintLists {
  title: string;
  differences: Difference[];
  /** The earlier faces show a field that is hidden now. */
  isPastWithheld: boolean;
}

/** All that a page or a summary says. */
export interface Review {
  ref: string;
  errors: number;
  games: GameReview[];
}

/** A game's changes as they may be shown to others: what either version hides is in none of it. */
export function reviewOf({ earlier, kit, before, after, reprint, lists }: Compared): GameReview {
  const [oldView, view] = [sharedView(earlier ?? kit, kit), sharedView(kit, earlier ?? kit)];
  const edits = new Set(listChanges(earlier && { ...versionOf(earlier), view: oldView }, { ...versionOf(kit), view }));
  const isPastWithheld = earlier !== undefined && kit.settings.hide.some((field) => !earlier.view.isHidden(field));
  const byRecord = new Map(
    [...edits]
      .filter(({ kind, part }) => kind === 'record' && !part)
      .map((edit) => [`${edit.component}/${edit.id}`, edit]),
  );
  const pairs = pairItems(before.items, after.items, reprint, earlier?.game, kit.game);
  const namesIn = (items: Item[], seen: RecordView) =>
    namedCopies(items, seen).map(({ component, name }, index) => [items[index], `${component}: ${name}`] as const);
  const names = new Map([
    ...namesIn(
      pairs.flatMap(([old, now]) => (old && !now ? old : [])),
      oldView,
    ),
    ...namesIn(
      pairs.flatMap(([, now]) => now ?? []),
      view,
    ),
  ]);
  const sideOf = (isBack: boolean, old: Face | undefined, now: Face | undefined): FacePair => ({
    isBack,
    before: old && inInk(old, before.settings.ink),
    after: now && inInk(now, after.settings.ink),
  });
  const difference = (name: string, sides: FacePair[], typed: FieldChange[] = []): Difference => {
    const [front] = sides as [FacePair];
    const differing = sides.filter(differs);
    const faces = differing.length > 0 ? differing : [{ ...front, before: undefined }];
    // In an edition, the typed fields do not show a changed translation, so the printed words are compared too.
    const isExplained = isPastWithheld || (typed.length > 0 && !kit.game.translation);
    return {
      status: front.before ? (front.after ? 'changed' : 'removed') : 'added',
      name,
      fields: isExplained ? typed : [...typed, ...faces.flatMap(printedWords)],
      faces: isPastWithheld ? faces.flatMap((pair) => (pair.after ? { ...pair, before: undefined } : [])) : faces,
    };
  };
  const items = pairs.map(([old, now]) => {
    const item = (now ?? old) as Item;
    const edit = item.entry && byRecord.get(`${item.component.id}/${(now ? view : oldView).id(item.entry)}`);
    const sides = [sideOf(false, old?.front, now?.front)];
    if (item.keepBack || (old && now && after.settings.layout !== 'fronts'))
      sides.push(sideOf(true, old?.back, now?.back));
    return difference(names.get(item) as string, sides, edit && edits.delete(edit) ? edit.fields : []);
  });
  const pages = [...new Set([...reprint.printPages, ...reprint.pullPages])]
    .sort((a, b) => a - b)
    .map((page) => ({ page, side: sideOf(false, before.rulebook[page - 1], after.rulebook[page - 1]) }))
    // In duplex, a page is also reprinted for the one on its back.
    .filter(({ side }) => differs(side))
    .map(({ page, side }) => difference(`the rulebook, p. ${page}`, [side]));
  const rest = [...edits].map((edit) => ({ ...edit, name: subjectOf(edit), faces: [] }));
  return { ...lists, title: kit.game.title, differences: [...items, ...pages, ...rest], isPastWithheld };
}

function differs({ before, after }: FacePair): boolean {
  return (before && reprintHash(before)) !== (after && reprintHash(after));
}

/** Pairs each item to print or take out with its version on the other side, even if its record was renamed. */
function pairItems(
  before: Printed['items'],
  after: Printed['items'],
  { print, pull }: Reprint,
  earlier: Game | undefined,
  game: Game,
): [Item | undefined, Item | undefined][] {
  const became = new Map<Entry | undefined, Entry | undefined>(
    game.components.flatMap(({ id, entries }) =>
      pairRecords(earlier?.components.find((one) => one.id === id)?.entries ?? [], entries),
    ),
  );
  const keyOf = ({ component, entry, id, copy }: Item) => {
    if (!entry) return `${component.id}/${id}`;
    const tile = id.startsWith(`${entry.id}-`) ? id.slice(entry.id.length) : '';
    return `${component.id}/${(became.get(entry) ?? entry).id}/${tile}/${copy}`;
  };
  const byKey = (items: readonly Item[]) => new Map(items.map((item) => [keyOf(item), item]));
  const [old, now] = [byKey(before), byKey(after)];
  return [...byKey([...print, ...pull]).keys()].map((key) => [old.get(key), now.get(key)]);
}

function printedWords({ isBack, before, after }: FacePair): FieldChange[] {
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

/** A value in full, where `printed` would give only the name of a map. */
function valueText(value: Value | undefined): string {
  return [value].flat().some(isFields) ? JSON.stringify(value) : printed(value);
}

/** Both values of a field as text. Where only their kind differs, as of 1 and "1", they are quoted to show it. */
export function textsOf({ before, after }: FieldChange): [string, string] {
  const isAlike = valueText(before) === valueText(after);
  return [before, after].map((value) => (isAlike ? (JSON.stringify(value) ?? '') : valueText(value))) as [
    string,
    string,
  ];
}

/** What to print, and what to take out. */
export function boxLists({ print, pull, printPages, pullPages }: GameReview) {
  const list = (heading: string, copies: Copies[], pages: number[]) => {
    const count = copies.reduce((sum, one) => sum + one.count, 0);
    const totals = [count > 0 && plural(count, 'item'), pages.length > 0 && plural(pages.length, 'page')];
    const rows = copies.map(({ count, component, name }) => ({ count: `${count} ×`, name: `${component}: ${name}` }));
    if (pages.length > 0) rows.unshift({ count: '', name: `the rulebook, p. ${pageRanges(pages)}` });
    return { heading, total: totals.filter(Boolean).join(' and ') || 'nothing', rows };
  };
  return [list('To print', print, printPages), list('To take out of the box', pull, pullPages)];
}

export function errorNote(errors: number): string {
  return `The project has ${plural(errors, 'error')}, so this may be incomplete. Run kitpress check.`;
}

/** Makes control characters visible, including those that reverse the direction of the text round them. */
export function visible(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}
