import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { within } from '../../model/diagnostics/origin.ts';
import type { Board } from '../../model/project/board.ts';
import type { Loading, Row } from '../loading.ts';
import { readRows } from '../records/rows.ts';

/** The records under one of a board's keys. None where they are past the limit. */
export async function readBoardRows(
  key: 'places' | 'links' | 'tracks' | 'slots',
  board: Board,
  loading: Loading,
): Promise<Row[]> {
  const at = within(board.origin, key);
  const rows = await readRows(
    board.data[key] ?? [],
    at,
    board,
    loading,
    key === 'links' ? { listField: 'between' } : {},
  );
  const check = () => checkLimit(rows.length, LIMITS[key], `${key} on one board`, 'Split it into several boards.');
  if (loading.problems.attempt(at, check)) return rows;
  board.incomplete = true;
  return [];
}
