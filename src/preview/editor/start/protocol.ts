import type { SheetSettings } from '../../../pipeline/inspect/sheet-reading.ts';
import type { SheetDecks } from '../../../pipeline/sheet-decks.ts';

export type { SheetReading, SheetSettings, SpreadsheetReading } from '../../../pipeline/inspect/sheet-reading.ts';

export interface SentSpreadsheet {
  name: string;
  base64: string;
}

export interface ReadingRequest extends SentSpreadsheet {
  settings?: Record<string, SheetSettings>;
}

export type DecksRequest = SentSpreadsheet & SheetDecks;
