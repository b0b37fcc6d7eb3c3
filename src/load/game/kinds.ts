import { keyWithin } from '../../model/diagnostics/origin.ts';
import type { Deck } from '../../model/project/component.ts';
import type { AnyComponent } from '../../model/project/project.ts';
import type { SCHEMAS } from '../../model/schema/index.ts';
import type { CheckedDocument } from '../files/check-schema.ts';
import type { Loading } from '../loading.ts';
import { loadPieces } from '../pieces/index.ts';
import { createComponent, loadRecords } from '../records/component.ts';

export interface Kind {
  /** Under data/. */
  folder: string;
  schema: keyof typeof SCHEMAS;
  /** The keys that hold a list of records, or name a file of them. A bare list is taken as the first. */
  lists: [string, ...string[]];
  load(id: string, document: CheckedDocument, loading: Loading): Promise<AnyComponent>;
}

export const DECK: Kind = {
  folder: 'cards',
  schema: 'deck',
  lists: ['cards'],
  load(id, document, loading) {
    const runsOnTo = document.data['run-on'] as Deck['runsOnTo'];
    if (runsOnTo && document.data.template === undefined)
      loading.problems.add(
        'bad-value',
        keyWithin(document.origin, 'run-on'),
        'text does not run on from the built-in card',
        'Give the deck a `template` (`kitpress look` writes one), and its text box `overflow: run-on`.',
      );
    return loadRecords<Deck>(
      { ...createComponent('deck', id, document, 'poker', loading), runsOnTo },
      'cards',
      loading,
    );
  },
};

const BOARD: Kind = {
  folder: 'boards',
  schema: 'board',
  lists: ['places', 'links'],
  load: async (id, document, loading) => (await import('../board/index.ts')).loadBoard(id, document, loading),
};

export const KINDS: Kind[] = [DECK, BOARD, { folder: 'pieces', schema: 'pieces', lists: ['pieces'], load: loadPieces }];
