import { plain, type Searched } from '../../../pipeline/inspect/query.ts';

export interface SiteTile extends Searched {
  element: HTMLElement;
  /** The number of its section. */
  part: string;
}

export const byId = <Found extends HTMLElement>(id: string) => document.getElementById(id) as Found;

export function readTiles(): SiteTile[] {
  return [...document.querySelectorAll<HTMLElement>('[data-part]')].flatMap((section) =>
    [...section.querySelectorAll<HTMLElement>('.tile')].map((element) => {
      let words: string | undefined;
      return {
        element,
        part: section.dataset.part ?? '',
        fields: new Map(Object.entries<string[]>(JSON.parse(element.dataset.fields ?? '{}'))),
        words: () => (words ??= [...element.querySelectorAll('img')].map(({ alt }) => plain(alt)).join('\n')),
      };
    }),
  );
}
