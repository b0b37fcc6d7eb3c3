import type { Change } from '../../history/changes.ts';
import type { FieldChange } from '../../history/compare-values.ts';
import type { Copies } from '../../history/pull-list.ts';
import { pageRanges, plural } from '../../model/diagnostics/message.ts';
import { causesOf } from '../../model/project/change-subject.ts';
import { isFields, printed, type Value } from '../../model/value.ts';
import { sharedView } from '../reprint.ts';
import type { Compared, ReprintLists } from './compared.ts';
import { type Differing, explain, type FacePair, printedWords } from './explain.ts';

/** One thing that differs, as it is shown. */
export interface Difference {
  /** A file is `replaced`. */
  status: Change['status'] | 'replaced';
  name: string;
  /** What was typed. */
  fields: FieldChange[];
  /** What was not: derived values, and words as printed. */
  results: FieldChange[];
  faces: FacePair[];
}

export interface GameReview extends ReprintLists {
  title: string;
  edits: Difference[];
  effects: { cause: string; differences: Difference[] }[];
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
export function reviewOf(compared: Compared): GameReview {
  const { earlier, kit, lists } = compared;
  const { edits, effects } = explain(compared, [sharedView(earlier ?? kit, kit), sharedView(kit, earlier ?? kit)]);
  const isPastWithheld = earlier !== undefined && kit.settings.hide.some((field) => !earlier.view.isHidden(field));
  const shown = ({ change, name, faces }: Differing): Difference => {
    const { status, fields } = change;
    // A new card's picture says more than all its derived values.
    const derived = status === 'changed' ? (change.derived ?? []) : [];
    // What was typed is in the source language, and says nothing of an edited translation.
    const isExplained = isPastWithheld || (fields.length + derived.length > 0 && !kit.game.translation);
    return {
      status: status === 'changed' && ['art', 'font'].includes(change.kind) ? 'replaced' : status,
      name,
      fields,
      results: isExplained ? derived : [...derived, ...faces.flatMap(printedWords)],
      faces: isPastWithheld ? faces.flatMap((pair) => (pair.after ? { ...pair, before: undefined } : [])) : faces,
    };
  };
  return {
    ...lists,
    title: kit.game.title,
    edits: edits.map(shown),
    effects: effects.map(({ causes, findings }) => ({ cause: causesOf(causes), differences: findings.map(shown) })),
    isPastWithheld,
  };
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
  return `The project has ${plural(errors, 'error')}, so this may be incomplete. The editor lists every problem, and so does kitpress check.`;
}

/** Makes control characters visible, including those that reverse the direction of the text round them. */
export function visible(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}
