import { listSome } from '../diagnostics/message.ts';

/** What a change was made to. */
export interface ChangeSubject {
  kind: 'game' | 'template' | 'component' | 'record' | 'rulebook' | 'page' | 'art' | 'font' | 'translation';
  /** The id of a record's component. */
  component?: string;
  /** Which of a board's records it is among, such as `cells` or `links`. */
  part?: string;
  id: string;
  name: string;
}

/** An edit that something else follows from. */
export interface Cause extends ChangeSubject {
  /** For the game: which of its keys. */
  keys?: string[];
}

/** What every report calls it. */
export function subjectOf({ kind, component, part, id, name }: ChangeSubject): string {
  return {
    record: `${component}: ${part ? `${part}: ` : ''}${part === 'cells' ? id : name}`,
    template: `template ${id}`,
    component: id,
    art: id,
    font: id,
    translation: id,
    page: `the rulebook, p. ${id}`,
    game: 'the game',
    rulebook: 'the rulebook',
  }[kind];
}

/** What every report calls a group's causes. With none, it follows from the edits as a whole, as a rulebook's counts do. */
export function causesOf(causes: readonly Cause[]): string {
  const names = causes.map((cause) => (cause.keys ? `the game's ${listSome(cause.keys, 3)}` : subjectOf(cause)));
  return names.length > 0 ? listSome(names, 4) : 'the edits as a whole';
}
