import { SHAPES } from '../../model/box-properties.ts';
import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { parseFixedLength } from '../../model/length.ts';
import type { Board, Slot } from '../../model/project/board.ts';
import type { Entry } from '../../model/project/entry.ts';
import { shapeOf } from '../../model/project/pieces.ts';
import { pieceOf } from '../../model/project/project.ts';
import { listOrRange } from '../../model/value.ts';
import { readerOf } from '../files/read-keys.ts';
import type { Loading } from '../loading.ts';
import { readFixture, setWorkedOutField } from './values.ts';

export function readSlot(entry: Entry, board: Board, loading: Loading): Slot | undefined {
  const { problems } = loading;
  const { fields } = entry;
  const read = readerOf(board, problems, entry);
  const fixture = readFixture(entry, 'size', board, loading);
  if (fields.for === undefined && fields.size === undefined) {
    const hint = 'Add `for:` with the id of a deck or of pieces, or give it a `size`.';
    problems.add('missing-key', entry.origin, 'this slot has no size', hint, { component: board, entry });
  }
  const labels = read('labels', (typed) => listOrRange(typed).map(String));
  const count = labels?.length ?? entry.count;
  if (!problems.attempt(entry.origin, () => checkLimit(count, LIMITS.slots, 'slots in one group', 'Use fewer.')))
    return undefined;
  if (!(fixture.size ?? fixture.holds) || !count) return undefined;
  if (labels && fields.count !== undefined && entry.count !== count) {
    const message = `count is ${entry.count}, and labels has ${count}`;
    problems.add('bad-value', entry.origin, message, 'Remove `count`: there is a slot for each label.');
  }
  entry.count = count;
  if (labels) setWorkedOutField(entry, 'labels', labels);
  const typedShape = fields.shape ?? shapeOf(fixture.holds && pieceOf(fixture.holds));
  const shape = SHAPES.find((name) => name === typedShape) ?? 'rect';
  return { ...fixture, shape, labels: labels ?? Array(count).fill(undefined), gap: read('gap', parseFixedLength) };
}
