import type { Origin } from '../diagnostics/origin.ts';
import type { Entry } from './entry.ts';

/** The `to` of a step that deals to every seat. */
export const EACH_PLAYER = 'each player';

/** A step of a game's `setup`, worked out. */
export interface DealtStep {
  /** The titles of what it deals from. */
  from: string[];
  /** As typed. */
  where?: string;
  /** The place, as typed. Absent if there is none, or it is to each player. */
  to?: string;
  isToEach: boolean;
  /** It takes whatever is left. */
  isAll: boolean;
  /** For each number of players: the records that it may take, and the most that goes to one player or place. */
  tables: Map<number | undefined, { pool: Entry[]; amount: number }>;
}

/** A step of `setup` that deals from several components at once. */
export interface MixedDeal {
  origin: Origin;
  /** The records that it may deal, at any size of table. */
  pool: Set<Entry>;
}
