/** What a change was made to. */
export interface ChangeSubject {
  kind: 'game' | 'template' | 'component' | 'record' | 'rulebook' | 'art';
  /** The id of a record's component. */
  component?: string;
  /** Which of a board's records it is among, such as `cells` or `links`. */
  part?: string;
  id: string;
  name: string;
}

/** What every report calls it. */
export function subjectOf({ kind, component, part, id, name }: ChangeSubject): string {
  return {
    record: `${component}: ${part ? `${part}: ` : ''}${part === 'cells' ? id : name}`,
    template: `template ${id}`,
    component: id,
    art: id,
    game: 'the game',
    rulebook: 'the rulebook',
  }[kind];
}
