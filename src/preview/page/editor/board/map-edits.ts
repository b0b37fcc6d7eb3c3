// What each deed on a map changes in its board's file.
import type { Action } from '../../../../edit/action.ts';
import type { Point, Size } from '../../../../geometry/shapes.ts';
import { slug } from '../../../../model/names.ts';
import type { Value } from '../../../../model/value.ts';
import type { BoardLink, BoardRecord, BoardSpot, BoardView } from '../../../editor/board-protocol.ts';
import { announce } from '../../parts/toast.tsx';
import { lengthLike } from '../design/placing.ts';
import { act, type Done } from '../saving/send.ts';

const inSpreadsheet = (file: string) => void announce(`That is in a spreadsheet. Change it in ${file}.`, true);

function pointLike({ x, y }: Point, old: Value | undefined, unit: string, size: Size): Value {
  const [across, down] = Array.isArray(old) ? old : String(old ?? '').split(/ *[,;] */);
  const point = [lengthLike(x, across, unit, size.width), lengthLike(y, down, unit, size.height)];
  return typeof old === 'string' ? point.join(', ') : point;
}

export function moveSpot({ unit }: BoardView, { name, file, path, fields }: BoardSpot, to: Point, size: Size) {
  if (!path) return inSpreadsheet(file);
  const edits = [{ path: [...path, 'at'], set: pointLike(to, fields.at, unit, size), was: fields.at ?? null }];
  return act(`Move ${name}`, [{ do: 'values', file, edits }]);
}

function append(
  board: BoardView,
  key: 'places' | 'links',
  value: Value,
  label: string,
  alongside?: (done: Done) => void,
) {
  const { file, path } = board.next[key] ?? {};
  if (!file || !path) return inSpreadsheet(`the file that ${board.file} names under ${key}`);
  const edit = path.at(-1) === 0 ? { path: path.slice(0, -1), set: [value] } : { path, insert: value };
  return act(label, [{ do: 'values', file, edits: [edit] }], { alongside });
}

export function addPlace(board: BoardView, name: string, at: Point, size: Size, alongside: (id: string) => void) {
  if (board.spots.some(({ id }) => id === slug(name)))
    return void announce(`There is a place called ${name} already.`, true);
  return append(board, 'places', { name, at: pointLike(at, undefined, board.unit, size) }, `Add ${name}`, () =>
    alongside(slug(name)),
  );
}

export function addLink(board: BoardView, from: BoardSpot, to: BoardSpot) {
  const isLinked = board.links.some(({ ends }) => ends.includes(from.id) && ends.includes(to.id));
  if (isLinked) return void announce(`${from.name} and ${to.name} are linked already.`);
  return append(board, 'links', [from.id, to.id], `Link ${from.name} and ${to.name}`);
}

/** A place takes its links with it. */
export function removeRecord({ links }: BoardView, record: BoardSpot | BoardLink) {
  const all: BoardRecord[] = [
    record,
    ...links.filter(({ ends }) => 'isPlace' in record && record.isPlace && ends.includes(record.id)),
  ];
  const locked = all.find(({ path }) => !path);
  if (locked) return inSpreadsheet(locked.file);
  const actions = all
    .sort((a, b) => Number(b.path?.at(-1)) - Number(a.path?.at(-1)))
    .map(({ file, path = [] }): Action => ({ do: 'values', file, edits: [{ path, set: null }] }));
  return act(`Delete ${record.name}`, actions);
}

/** It keeps its id, which is what links, cards and rules know it by. */
export function renameSpot({ id, name: old, file, path, fields }: BoardSpot, name: string) {
  if (!path) return inSpreadsheet(file);
  const keeping = fields.id === undefined && slug(name) !== id ? [{ path: [...path, 'id'], set: id }] : [];
  return act(`Rename ${old}`, [
    { do: 'values', file, edits: [{ path: [...path, 'name'], set: name, was: fields.name ?? null }, ...keeping] },
  ]);
}

/** `[a, b]` becomes `{ between: [a, b] }`, which can hold more. */
export function spellOut({ name, file, path, ends }: BoardLink) {
  return path
    ? act(`Change ${name}`, [{ do: 'values', file, edits: [{ path, set: { between: ends } }] }])
    : inSpreadsheet(file);
}
