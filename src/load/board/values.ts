import type { Point, Size } from '../../geometry/shapes.ts';
import { Fault } from '../../model/diagnostics/diagnostic.ts';
import { quote, suggest } from '../../model/diagnostics/message.ts';
import { parseLength, resolveLength } from '../../model/length.ts';
import type { Board, BoardFixture } from '../../model/project/board.ts';
import type { Component } from '../../model/project/component.ts';
import { type Entry, originOfField } from '../../model/project/entry.ts';
import { meaningOf, parseFieldType } from '../../model/project/field-type.ts';
import { isFitted } from '../../model/project/pieces.ts';
import type { Game } from '../../model/project/project.ts';
import { parseSize } from '../../model/size.ts';
import { asNumber, type Value } from '../../model/value.ts';
import { readerOf } from '../files/read-keys.ts';
import type { Loading } from '../loading.ts';

/** `[X, Y]`, or in a spreadsheet `X, Y`. Percentages are of the board's size, where it states one. */
export function parsePoint(typed: Value, board: Size | undefined): Point {
  const parts = Array.isArray(typed) ? typed : String(typed).split(/[,;]/);
  if (parts.length !== 2)
    throw new Fault('bad-value', `${quote(typed)} is not a point`, 'Write [X, Y], as in [50mm, 120mm].');
  const [x, y] = [board?.width, board?.height].map((whole, axis) => {
    const length = parseLength(parts[axis]);
    if (typeof length === 'number' || whole !== undefined) return resolveLength(length, whole ?? 0);
    throw new Fault('bad-value', `${length} of what? The board has no size`, 'Give the board a `size`, or use mm.');
  });
  return { x, y } as Point;
}

export function parseFlag(typed: Value): boolean {
  const flag = meaningOf(typed, parseFieldType('boolean'));
  if (typeof flag === 'boolean') return flag;
  throw new Fault('bad-value', `${quote(typed)} is neither true nor false`, 'Write true or false.');
}

export function parseCost(typed: Value): number {
  const cost = asNumber(typed);
  if (cost !== undefined && cost >= 0) return cost;
  throw new Fault('bad-value', `a cost must be a number, 0 or more, not ${quote(typed)}`, 'A plain step costs 1.');
}

/** What tracks and slots both take. `sizeKey` states the size of one space or slot. */
export function readFixture(entry: Entry, sizeKey: string, board: Board, { game, problems }: Loading): BoardFixture {
  const read = readerOf(board, problems, entry);
  const size = read(sizeKey, parseSize);
  return {
    entry,
    size,
    holds: read('for', (typed) => findHeld(String(typed), game, size ? undefined : sizeKey)),
    at: read('at', (typed) => parsePoint(typed, board.hasOwnSize ? board.size : undefined)),
    rotate: read('rotate', Number) ?? 0,
    perRow: read('per-row', Number),
  };
}

/** The deck or pieces that a slot or track is for. `missingKey` is given where its size is needed. */
function findHeld(id: string, { components }: Game, missingKey?: string): Component {
  const candidates = components.filter(({ kind }) => kind !== 'board');
  const held = candidates.find((candidate) => candidate.id === id);
  if (!held) {
    const ids = candidates.map((candidate) => candidate.id);
    throw new Fault('broken-reference', `there are no cards or pieces ${quote(id)}`, suggest(id, ids));
  }
  if (missingKey === undefined || held.kind !== 'pieces' || !isFitted(held)) return held;
  const message = `${id} is fitted to what it holds, so its size is not known here`;
  throw new Fault('missing-key', message, `Give ${id} a \`size\`, or add \`${missingKey}\` here.`);
}

/** Gives a record a field that is worked out for it, for rules and templates to read. */
export function setWorkedOutField(entry: Entry, field: string, value: Value): void {
  entry.fieldOrigins = { ...entry.fieldOrigins, [field]: originOfField(entry, field) };
  entry.fields = { ...entry.fields, [field]: value };
}
