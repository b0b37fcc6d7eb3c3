import { checkLimit, LIMITS } from '../../model/diagnostics/limits.ts';
import { keyWithin } from '../../model/diagnostics/origin.ts';
import { parseFixedLength } from '../../model/length.ts';
import { BOARD_PARTS, type Board, type BoardPart, type Slot, type Track } from '../../model/project/board.ts';
import { type Component, entriesInPlay } from '../../model/project/component.ts';
import type { Entry } from '../../model/project/entry.ts';
import { parseLookPaint } from '../../syntax/gradient.ts';
import type { CheckedDocument } from '../files/check-schema.ts';
import { readerOf } from '../files/read-keys.ts';
import type { Loading } from '../loading.ts';
import { createComponent, readFieldTypes } from '../records/component.ts';
import { buildEntries } from '../records/entries.ts';
import { linkEntries } from '../records/references.ts';
import { loadGrid } from './grid.ts';
import { loadMap } from './map.ts';
import { readBoardRows } from './rows.ts';
import { readSlot } from './slots.ts';
import { readTrack } from './tracks.ts';
import { parsePoint } from './values.ts';

/** Keys that mean nothing without another. */
const NEEDS = {
  map: ['grid', 'cell', 'legend', 'walls', 'coordinates', 'key', 'grid-at', 'cell-template'],
  places: ['links', 'place-size', 'place-shape', 'place-template'],
  links: ['spots', 'spot-size', 'link-fields'],
  tracks: ['track-template'],
  slots: ['slot-template'],
};
const CONTENTS = ['map', 'places', 'tracks', 'slots'];

export async function loadBoard(id: string, document: CheckedDocument, loading: Loading): Promise<Board> {
  const component = createComponent('board', id, document, '200mm', loading);
  const { data } = component;
  const plain = { ...component, data: {}, fieldTypes: undefined };
  const parts = Object.fromEntries(
    BOARD_PARTS.map((part): [string, Component] => [
      part,
      { ...(['cells', 'places'].includes(part) ? component : plain) },
    ]),
  ) as Board['parts'];
  parts.links.data = { fields: data['link-fields'] ?? {} };
  parts.links.fieldsKey = 'link-fields';
  parts.links.fieldTypes = readFieldTypes(document, 'link-fields', loading.problems);
  const read = readerOf(component, loading.problems);
  const size = component.hasOwnSize ? component.size : undefined;
  const board: Board = {
    ...component,
    parts,
    places: [],
    links: [],
    tracks: [],
    slots: [],
    gridAt: read('grid-at', (typed) => parsePoint(typed, size)),
    coordinates: data.coordinates === 'inside' ? 'inside' : data.coordinates ? 'around' : undefined,
    hasKey: data.key === true,
    cellTemplate: read('cell-template', String),
    placeTemplate: read('place-template', String),
    trackTemplate: read('track-template', String),
    slotTemplate: read('slot-template', String),
    background: read('background', (typed) => parseLookPaint(String(typed), loading.game)),
    padding: read('padding', parseFixedLength),
    heading: read('heading', Boolean),
  };

  checkKeys(board, loading);
  board.grid = await loadGrid(board, loading);
  if (data.map !== undefined && !board.grid) board.incomplete = true;
  await loadMap(board, size, loading);
  for (const key of ['tracks', 'slots'] as const)
    parts[key].entries = await buildEntries(await readBoardRows(key, board, loading), parts[key], loading);
  board.entries = [...parts.cells.entries, ...parts.places.entries];
  board.incomplete ||= Object.values(parts).some(({ incomplete }) => incomplete);
  return board;
}

/** The part of loading that needs the game's other components. */
export function finishBoard(board: Board, loading: Loading): void {
  linkEntries(board.parts.links, board.parts.links.entries, loading);
  board.tracks = readAll(board, 'tracks', (entry) => readTrack(entry, board, loading), loading);
  board.slots = readAll(board, 'slots', (entry) => readSlot(entry, board, loading), loading);
}

function checkKeys(board: Board, { problems }: Loading): void {
  const { data, origin, id } = board;
  if (board.incomplete) return;
  for (const [needed, keys] of Object.entries(NEEDS)) {
    const key = keys.find((candidate) => data[candidate] !== undefined);
    if (data[needed] !== undefined || key === undefined) continue;
    const hint = `Add \`${needed}:\`, or remove \`${key}\`.`;
    problems.add('missing-key', keyWithin(origin, key), `${id} has ${key} but no ${needed}`, hint, {
      component: board,
    });
    board.incomplete = true;
  }
  const isDrawn = data.template !== undefined && data.size !== undefined;
  if (board.incomplete || isDrawn || CONTENTS.some((key) => data[key] !== undefined)) return;
  const hint = 'Give it a `map`, `places`, `tracks` or `slots`, or a `size` and a `template`.';
  problems.add('missing-key', origin, `there is nothing on the board ${id}`, hint, { component: board });
  board.incomplete = true;
}

/** Reads each of a board's tracks or slots, for as long as their spaces are within the limit. */
function readAll<T extends Track | Slot>(
  board: Board,
  part: BoardPart,
  read: (entry: Entry) => T | undefined,
  { problems }: Loading,
): T[] {
  const all: T[] = [];
  let spaces = 0;
  for (const entry of entriesInPlay(board.parts[part])) {
    const found = read(entry);
    if (found) spaces += 'lanes' in found ? found.spaces.length * found.lanes.length : found.labels.length;
    const check = () => checkLimit(spaces, LIMITS.spacesOnBoard, 'spaces or slots on one board', 'Use fewer.');
    const isWithinLimit = problems.attempt(entry.origin, check, { component: board });
    if (found && isWithinLimit) all.push(found);
    else board.incomplete = true;
    if (!isWithinLimit) break;
  }
  return all;
}
