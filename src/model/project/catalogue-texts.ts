// A catalogue's entries, as the editor shows them.

/** What tells one entry from another. */
export interface SourceText {
  source: string;
  context?: string;
}

export const keyOfText = ({ source, context = '' }: SourceText) => `${context}\n${source}`;

export interface CatalogueEntry extends SourceText {
  text: string;
  isStale?: boolean;
  /** The source that a stale one was made for. */
  previous?: string;
  /** Its line in the catalogue. */
  at: number;
}

/** A text that prints, as an up-to-date catalogue would have it. */
export interface PrintedText extends CatalogueEntry {
  /** As the catalogue names them, such as `crew/deckhand/text`. */
  places: string[];
  /** Set where it is typed in the rulebook. */
  line?: number;
}
